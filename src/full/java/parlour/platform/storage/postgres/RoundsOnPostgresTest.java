package parlour.platform.storage.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.persistence.EntityManagerFactory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hibernate.SessionFactory;
import org.hibernate.Timeouts;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.hibernate.stat.Statistics;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.games.mastermind.MastermindKind;
import parlour.people.account.Play;
import parlour.platform.storage.write.Command;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;
import parlour.play.game.Moves;
import parlour.rules.Move;
import parlour.testing.Api;
import parlour.testing.Parlour;

/** What the end of a round costs the other moves of its batch. */
class RoundsOnPostgresTest {

    private static LocalPostgres postgres;
    private static Parlour parlour;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        postgres = new LocalPostgres();
        parlour = Parlour.start(folder, postgres.settings("--parlour.rate-limit.enabled=false"));
    }

    @AfterAll
    static void stop() throws IOException {
        parlour.close();
        postgres.close();
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "5, 1", "8, 1", "9, 2", "30, 2"})
    void theRoundsThatEndInOneBatchShareTheirQueries(int rounds, long queries) {
        Api host = Api.at(parlour).signUp();
        String challenge = "/mastermind/challenges/"
                + host.post("/mastermind/challenges", Map.of("rounds", 1)).path("id");
        List<Api> players = Stream.generate(host::signUp).limit(rounds).toList();
        List<Command<?>> endings = players.stream()
                .<Command<?>>map(player -> givingUp(player, challenge))
                .toList();
        Statistics statistics = sessions().getStatistics();
        statistics.setStatisticsEnabled(true);
        statistics.clear();

        parlour.bean(Writer.class).run(Payer.NOBODY, Scope.SMALL, tx -> endings.forEach(ending -> ending.run(tx)));

        assertThat(Stream.of(statistics.getQueries())
                        .filter(query -> query.contains("Entry") || query.contains("Standing"))
                        .mapToLong(query -> statistics.getQueryStatistics(query).getExecutionCount())
                        .sum())
                .isEqualTo(queries);
        assertThat(host.get(challenge).jsonPath().getList("standings.finished"))
                .hasSize(rounds)
                .containsOnly(1);
        assertThat(players)
                .extracting(player -> player.get("/players/me").<Integer>path("mastermind.lost"))
                .containsOnly(1);
    }

    @Test
    void tablesAreLockedInOneOrderHoweverHibernateNamesThem() {
        var dialect = sessions()
                .unwrap(SessionFactoryImplementor.class)
                .getJdbcServices()
                .getDialect();

        assertThat(dialect.getWriteLockString("s1_0,e1_0", Timeouts.WAIT_FOREVER))
                .isEqualTo(" for no key update of e1_0,s1_0");
    }

    private static Command<?> givingUp(Api api, String challenge) {
        String game = api.post(challenge + "/games").path("id");
        var player = Play.playerOf(api, parlour);
        return tx -> parlour.bean(Moves.class)
                .move(tx, parlour.bean(MastermindKind.class), game, null, player, (_, _) -> Move.GIVE_UP);
    }

    private static SessionFactory sessions() {
        return parlour.bean(EntityManagerFactory.class).unwrap(SessionFactory.class);
    }
}
