package parlour.platform.storage.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import jakarta.persistence.EntityManager;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.people.account.Play;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Writer;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.Parlour;

/** A server whose own defaults would lose answered moves and fail racing ones. */
class HostileDefaultsTest {
    private static LocalPostgres postgres;
    private static List<Parlour> both;

    @BeforeAll
    static void start(@TempDir Path unused) throws IOException, SQLException {
        postgres = new LocalPostgres();
        postgres.execute("postgres", "alter database postgres set synchronous_commit = off");
        postgres.execute("postgres", "alter database postgres set default_transaction_isolation = 'repeatable read'");
        both = List.of(Parlour.start(unused, postgres.settings()), Parlour.start(unused, postgres.settings()));
    }

    @AfterAll
    static void stop() throws IOException {
        both.forEach(Parlour::close);
        postgres.close();
    }

    @ParameterizedTest
    @CsvSource({"synchronous_commit, on", "transaction_isolation, read committed"})
    void aWriteRunsWithWhatItNeeds(String setting, String value) {
        EntityManager entities = both.get(0).bean(EntityManager.class);

        Object inForce = both.get(0)
                .bean(Writer.class)
                .write(
                        Payer.NOBODY,
                        _ -> entities.createNativeQuery("select current_setting('" + setting + "')")
                                .getSingleResult());

        assertThat(inForce).isEqualTo(value);
    }

    @Test
    void movesThatRaceOnOneGameAllCount() {
        Api player = Api.at(both.get(0)).signUp();
        String game = player.newGame("mastermind", Map.of("code", "1234", "maxGuesses", 90));

        assertThat(AtOnce.times(90, i -> on(i, player).guess(game, "1111").statusCode()))
                .containsOnly(200);
        assertThat(Play.row(Play.record(player, "mastermind"), "played", "unfinished"))
                .isEqualTo("1 0");
    }

    @Test
    void playersWhoRaceForANewDailyGetOnePuzzleAndOneGameEach() {
        List<Api> players =
                List.of(Api.at(both.get(0)).signUp(), Api.at(both.get(1)).signUp());

        List<Response> answers =
                AtOnce.times(24, i -> Play.daily(on(i / 2, players.get(i % 2)), "hangman", LocalDate.of(2020, 1, 1)));

        assertThat(answers)
                .extracting(Response::statusCode)
                .containsOnly(200, 201)
                .filteredOn(status -> status == 201)
                .hasSize(2);
        assertThat(IntStream.of(0, 1)
                        .mapToObj(i -> Play.row(
                                Play.giveUp(players.get(i), answers.get(i).header("Location")), "word"))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void onePlayersRoundsAndGamesOnBothInstancesAreCountedExactly() {
        Api player = Api.at(both.get(0)).signUp();
        String challenge = Play.begun(player.post("/hangman/challenges", Map.of("rounds", 20)));
        List<String> games = new ArrayList<>(AtOnce.times(20, i -> Play.start(on(i, player), "hangman")));
        Play.json(player.post("/hangman/batch", Map.of("count", 20, "challenge", Play.id(challenge))), 201)
                .get("items")
                .forEach(round -> games.add("/hangman/" + Play.row(round, "id")));
        Collections.shuffle(games, new Random(1));

        assertThat(AtOnce.times(
                        40, i -> on(i, player).post(games.get(i) + "/give-up").statusCode()))
                .containsOnly(200);
        assertThat(Play.row(Play.record(player, "hangman"), "lost", "unfinished"))
                .isEqualTo("40 0");
        assertThat(Play.row(Play.ok(player.get(challenge)).get("you"), "finished"))
                .isEqualTo("20");
    }

    private static Api on(int instance, Api player) {
        return new Api(both.get(instance % 2).url(), player.name(), player.token());
    }
}
