package parlour.play.game;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.Json.assertFields;

import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.games.hangman.HangmanKind;
import parlour.people.account.Play;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class RetryApiTest {

    private final Api api = Api.anonymous();
    private final String code = api.newGame("mastermind", Map.of("code", "1234"));
    private final String word = api.newGame("hangman", Map.of("word", "detective"));

    @Test
    void aRetryGetsTheFirstAnswerAfterLaterMovesAndAfterTheEnd() {
        String first = guess(code, "1111", "first").asString();
        api.guess(code, "2222");
        assertThat(guess(code, "1111", "first").asString()).isEqualTo(first);

        String last = guess(code, "1234", "last").asString();

        assertThat(guess(code, "1111", "first").asString()).isEqualTo(first);
        assertThat(guess(code, "1234", "last").asString()).isEqualTo(last);
        assertFields(api.get(code), "status: 'won', remaining: 9");
    }

    @Test
    void twentyCopiesAtOnceUseOneTry() {
        List<String> answers = AtOnce.times(20, i -> guess(code, "1111", "key").asString());

        assertThat(answers).containsOnly(answers.get(0));
        assertFields(api.get(code), "remaining: 11");
    }

    @Test
    void theLastMoveSentTwiceAtOnceWithoutAKeyUsesOneTry() {
        assertThat(AtOnce.times(2, i -> api.guess(code, "1234").statusCode())).containsExactlyInAnyOrder(200, 409);
        assertFields(api.get(code), "status: 'won', remaining: 11");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/hints", "/give-up"})
    void hintsAndGivingUpAreRetriedToo(String move) {
        Response first = move(word + move, "key");

        assertThat(move(word + move, "key").asString()).isEqualTo(first.asString());
        assertFields(api.get(word), "incorrect: 0");
    }

    @Test
    void aRetryIsNotARepeatAndARepeatStaysOne() {
        guess(word, "z", "first");
        guess(word, "z", "second");

        assertFields(guess(word, "z", "first"), "repeated: false, incorrect: 1");
        assertFields(guess(word, "z", "second"), "repeated: true, incorrect: 1");
    }

    @Test
    void aKeyCannotServeAnotherMove() {
        guess(word, "z", "key");

        assertProblem(guess(word, "q", "key"), 422, "key-reused");
        assertProblem(move(word + "/hints", "key"), 422, "key-reused");
        assertProblem(move(word + "/give-up", "key"), 422, "key-reused");
        assertFields(api.get(word), "status: 'playing', guesses: ['z'], hints: []");
    }

    @Test
    void aKeyIsFreeOnAnotherGameAndAfterARefusal() {
        guess(word, "z", "key");
        assertProblem(guess(code, "9999", "key"), 400, "invalid-guess");

        assertFields(guess(code, "1111", "key"), "remaining: 11");
    }

    @Test
    void aKeyHasAtMost255PrintableCharacters() {
        assertProblem(guess(code, "1111", "k".repeat(256)), 400, "invalid-request");
        assertProblem(guess(code, "1111", "a\tb"), 400, "invalid-request");
        assertFields(guess(code, "1111", "k".repeat(255)), "remaining: 11");
    }

    @Test
    void repeatsWithKeysCannotGrowAGameWithoutEndOrStopItBeingWon() {
        var hangman = RunningParlour.parlour().bean(HangmanKind.class);
        var moves = RunningParlour.parlour().bean(Moves.class);
        for (int i = 0; i < 256; i++) {
            moves.guess(hangman, word.substring("/hangman/".length()), "z", "key " + i, Play.STRANGER);
        }

        assertProblem(guess(word, "z", "one more"), 409, "too-many-moves");
        assertFields(api.guess(word, "z"), "repeated: true, incorrect: 1");
        assertFields(guess(word, "detective", "one more"), "status: 'won'");
    }

    private Response guess(String game, String guess, String key) {
        return api.request()
                .header("Idempotency-Key", key)
                .formParam("guess", guess)
                .post(game + "/guesses");
    }

    private Response move(String path, String key) {
        return api.request().header("Idempotency-Key", key).post(path);
    }
}
