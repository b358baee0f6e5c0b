package parlour.platform.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import parlour.testing.PackagedJar;
import parlour.testing.Parlour;

/** An upgrade of many games from storage format 1, on a small heap and killed once. {@code -Dgames=N} sets how many. */
public final class LargeUpgrade {
    private static final int GAMES = Integer.getInteger("games", 20_000);

    private LargeUpgrade() {}

    /** Each player gets ten games: a round of one challenge, a daily puzzle, and eight others of which one is in play. */
    public static void addGames(Connection formatOne) throws SQLException {
        String script = """
                insert into player select 1000 + x, 'many' || x, 'many' || x, 'hash' || x from generate_series(1, PLAYERS) as s(x);
                insert into challenge values (CHALLENGE, 'mastermind', 'Many', 1001, 1, false), (DAILY, 'mastermind', '2020-01-01', null, 1, true);
                insert into challenge_round select id, 1, PUZZLE from challenge where id in (CHALLENGE, DAILY);
                insert into game
                select cast(lpad(cast(x as varchar), 32, '0') as uuid), 'mastermind', 1000 + x / 10, PUZZLE, null,
                       case mod(x, 10) when 0 then CHALLENGE when 1 then DAILY end, case when mod(x, 10) < 2 then 1 end,
                       case mod(x, 10) when 1 then date '2020-01-01' end, false, now(),
                       repeat('GUESS' || chr(9) || '1122' || chr(9) || chr(9) || chr(10), 5)
                           || case mod(x, 10) when 9 then '' else 'GIVE_UP' || repeat(chr(9), 3) || chr(10) end,
                       case mod(x, 10) when 9 then 'PLAYING' else 'LOST' end, 0, null, now()
                from generate_series(10, 10 * PLAYERS + 9) as s(x);
                insert into challenge_entry select challenge_id, player_id, 'many', 1, id, 1, 0, 5, 5, 5 from game where challenge_id in (CHALLENGE, DAILY);
                insert into challenge_attempt
                select challenge_id, player_id, 1, 'many', '1234', 'LOST', 5, 5, now() from game where challenge_id in (CHALLENGE, DAILY);
                insert into standing select id, 'mastermind', name, 0, 9, 0, 0, '[]', null, -1, 0, 0, -1, 0, 0, -1, 0, 0 from player where id > 1000
                """.replace("PLAYERS", String.valueOf(GAMES / 10))
                .replace("CHALLENGE", "cast('%s' as uuid)".formatted(new UUID(1, 1)))
                .replace("DAILY", "cast('%s' as uuid)".formatted(new UUID(1, 2)))
                .replace("PUZZLE", "'{\"secret\":\"1234\",\"colors\":6,\"repeats\":true,\"maxGuesses\":12}'");
        try (Statement statement = formatOne.createStatement()) {
            for (String sql : script.split(";", -1)) {
                statement.execute(sql);
            }
        }
    }

    /** Kills the packaged jar in the middle of its upgrade, lets it try again, and checks what it then has. */
    public static void assertSurvivesAKill(StoredDatabase stored, Path data, String... database)
            throws InterruptedException {
        String[] settings = Stream.concat(Stream.of("--parlour.data-dir=" + data), Stream.of(database))
                .toArray(String[]::new);
        try (var jar = PackagedJar.launch(List.of("-Xmx256m"), settings).awaitLog("to version \"3")) {
            Thread.sleep(GAMES / 200);
            assertThat(jar.log()).doesNotContain("Successfully applied");
        }
        try (var jar = PackagedJar.launch(List.of("-Xmx256m"), settings)) {
            await().atMost(Duration.ofMinutes(30))
                    .until(() -> jar.log().matches("(?s).*(Successfully applied|ERROR).*"));
            jar.awaitReady()
                    .log()
                    .lines()
                    .filter(line -> line.contains("Successfully applied"))
                    .forEach(System.out::println);
        }
        try (Parlour parlour = Parlour.start(data, database)) {
            var jdbc = new JdbcTemplate(parlour.bean(Pool.class));
            assertThat(Stream.of(
                                    "count(*) / 10 from game",
                                    "count(*) from daily_game",
                                    "count(*) from challenge_attempt",
                                    "sum(unfinished) from standing")
                            .map(count ->
                                    jdbc.queryForObject("select " + count + " where player_id > 1000", Integer.class)))
                    .containsOnly(GAMES / 10);
            stored.assertAnsweredBy(parlour);
        }
    }
}
