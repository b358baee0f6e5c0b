package parlour.bench;

import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import parlour.people.account.Player;
import parlour.people.account.PlayerService;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.write.Writer;
import parlour.play.game.Moves;
import parlour.play.game.NewGames;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameKinds;
import parlour.rules.kind.GameOptions;
import parlour.testing.Parlour;

/**
 * A database of finished games, ten for each player, made by the real services. It is kept for the next run.
 *
 * @param server the JDBC URL of a PostgreSQL database whose user may create schemas, or null for H2
 */
record Population(String server, int games) {

    private static final int GAMES_EACH = 10;
    private static final int PLAYERS_A_WRITE = 20;

    String label() {
        return "%s, %,d".formatted(server == null ? "H2" : "PostgreSQL", games);
    }

    /** The name of a player in the middle. */
    String somePlayer() {
        return "p" + games / GAMES_EACH / 2;
    }

    String setting() {
        return server == null
                ? "--parlour.data-dir=" + folder()
                : "--spring.datasource.url=" + server + (server.contains("?") ? "&" : "?") + "currentSchema="
                        + schema();
    }

    void fill() throws SQLException {
        execute("create schema if not exists " + schema());
        try (Parlour parlour = server == null ? Parlour.start(folder()) : Parlour.start(folder(), setting())) {
            for (int next = 0; next < games / GAMES_EACH; next += PLAYERS_A_WRITE) {
                int first = next;
                parlour.bean(Writer.class).run(() -> addPlayers(parlour, first));
            }
        }
        execute("vacuum analyze");
    }

    private static void addPlayers(Parlour parlour, int first) {
        PlayerService players = parlour.bean(PlayerService.class);
        List<Player> added = new ArrayList<>();
        try {
            for (String name : IntStream.range(first, first + PLAYERS_A_WRITE)
                    .mapToObj(i -> "p" + i)
                    .toList()) {
                added.add(players.named(players.signUp(name, false, null).name()));
            }
        } catch (Refusal takenInAnEarlierRun) {
            return;
        }
        for (Player player : added) {
            for (int i = 0; i < GAMES_EACH; i += 2) {
                parlour.bean(GameKinds.class).all().forEach(kind -> play(parlour, kind, player));
            }
        }
    }

    /** About two games in three are won, so that the leaderboards have both spread and ties. */
    private static <O extends GameOptions> void play(Parlour parlour, GameKind<O, ?, ?> kind, Player player) {
        NewGames games = parlour.bean(NewGames.class);
        UUID id = games.create(kind, kind.defaults(), null, player).facts().id();
        if (id.hashCode() % 3 == 0) {
            parlour.bean(Moves.class).giveUp(kind, id.toString(), null, player);
        } else {
            String secret =
                    games.resume(kind, List.of(id), player).get(0).puzzle().secret();
            parlour.bean(Moves.class).guess(kind, id.toString(), secret, null, player);
        }
    }

    private void execute(String sql) throws SQLException {
        if (server != null) {
            try (var connection = DriverManager.getConnection(server);
                    var statement = connection.createStatement()) {
                statement.execute(sql);
            }
        }
    }

    private Path folder() {
        return Path.of(System.getProperty("populations", "target/bench"), schema());
    }

    private String schema() {
        return "games_" + games;
    }
}
