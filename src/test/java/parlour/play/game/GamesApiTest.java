package parlour.play.game;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.Json.assertFields;
import static parlour.testing.Json.body;
import static parlour.testing.Json.fields;

import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.RunningParlour;

/** What the contract promises of both games alike. */
@ExtendWith(RunningParlour.class)
class GamesApiTest {

    private final Api api = Api.anonymous();

    @ParameterizedTest
    @CsvSource({"hangman, word, e", "mastermind, code, 1111"})
    void afterGivingUpEveryMoveGetsTheFinishedGame(String kind, String secret, String guess) {
        String game = api.post("/" + kind).header("Location");

        Response lost = api.post(game + "/give-up");

        assertFields(lost, "status: 'lost', points: 0");
        assertThat(lost.<String>path("message")).contains("lost", lost.path(secret), "again");
        assertThat(List.of(api.guess(game, guess), api.guess(game, "?"), api.post(game + "/give-up")))
                .allSatisfy(refused -> {
                    assertProblem(refused, 409, "game-over");
                    assertThat(body(refused)).containsEntry("game", body(lost));
                });
    }

    @ParameterizedTest
    @CsvSource({"hangman, word, xylophonist, q", "mastermind, code, 6152436514, 1111111111"})
    void noAnswerHoldsTheSecretBeforeTheEnd(String kind, String field, String secret, String miss) {
        Api player = Api.newPlayer();
        Response created = player.post("/" + kind, Map.of(field, secret));
        String game = created.header("Location");

        List<Response> answers = List.of(
                created,
                player.guess(game, miss),
                player.guess(game, "??"),
                player.get(game),
                player.request().accept("text/plain").get(game),
                player.get("/" + kind),
                player.get(game + "/review"),
                api.get(game),
                player.post("/" + kind, Map.of(field, List.of(secret))),
                player.post("/" + kind, Map.of(field, secret + "\u0000")),
                player.request().contentType("application/json").body(secret).post("/" + kind));

        assertThat(answers)
                .allSatisfy(answer ->
                        assertThat(answer.headers() + answer.asString()).doesNotContain(secret));
    }

    @ParameterizedTest
    @CsvSource({"hangman, word", "mastermind, code"})
    void aSeedSettlesTheSecretAndWithoutOneItVaries(String kind, String secret) {
        assertThat(secrets(kind, secret, i -> Map.of("seed", "class 4b ✓")).distinct())
                .hasSize(1);
        assertThat(secrets(kind, secret, i -> Map.of("seed", "seed " + i)).distinct())
                .hasSizeGreaterThan(1);
        assertThat(secrets(kind, secret, i -> Map.of()).distinct()).hasSizeGreaterThan(1);
        assertFields(api.post("/" + kind, Map.of("seed", "class 4b ✓")), "seed: 'class 4b ✓'");
    }

    @ParameterizedTest
    @CsvSource({"hangman, mastermind", "mastermind, hangman"})
    void anIdThatIsNoGameOfThisKindIsNotFound(String kind, String other) {
        String othersId = api.post("/" + other).path("id");

        for (String id : List.of(UUID.randomUUID().toString(), "nonsense", "1", othersId)) {
            assertProblem(api.get("/" + kind + "/" + id), 404, "not-found");
            assertProblem(api.guess("/" + kind + "/" + id, "e"), 404, "not-found");
        }
    }

    @Test
    void thirtyGuessesAtOnceUseExactlyTheTwelveTries() {
        String game = api.newGame("mastermind", Map.of("code", "1234"));

        List<Response> answers = AtOnce.times(30, i -> api.guess(game, "1111"));

        assertThat(answers)
                .filteredOn(answer -> answer.statusCode() == 200)
                .map(answer -> body(answer).get("remaining"))
                .containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11);
        assertThat(answers)
                .filteredOn(answer -> answer.statusCode() != 200)
                .hasSize(18)
                .allSatisfy(answer -> assertProblem(answer, 409, "game-over"));
        assertFields(api.get(game), "status: 'lost', remaining: 0");
    }

    @Test
    void noneOfTwentyLettersAtOnceIsLost() {
        String game = api.newGame("hangman", fields("word: 'fuzz', lives: 26"));

        List<Response> answers = AtOnce.times(20, i -> api.guess(game, Character.toString('a' + i)));

        assertThat(answers).extracting(Response::statusCode).containsOnly(200);
        assertFields(api.get(game), "incorrect: 19, progress: 'f _ _ _'");
    }

    private Stream<String> secrets(String kind, String field, IntFunction<Map<String, ?>> options) {
        return IntStream.range(0, 4)
                .mapToObj(i -> api.newGame(kind, options.apply(i)))
                .map(game -> api.post(game + "/give-up").path(field));
    }
}
