package parlour.play.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static parlour.testing.Json.assertFields;

import io.restassured.response.Response;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Api;
import parlour.testing.Parlour;

/** One run of the application leaves games behind. The tests meet them in a second run, which has a retention. */
class RestartTest {

    private static Parlour second;
    private static Api api;
    private static Api player;
    private static String abandoned;
    private static String resumed;
    private static String owned;
    private static String unfinished;
    private static Response firstAnswer;
    private static String finished;
    private static Response lastAnswer;

    @BeforeAll
    static void playAndRestart(@TempDir Path data) {
        try (Parlour first = Parlour.start(data)) {
            api = Api.at(first);
            first.clock().set(Instant.now().minus(Duration.ofDays(31)));
            player = api.signUp();
            owned = player.newGame("hangman", Map.of());
            abandoned = api.newGame("hangman", Map.of());
            resumed = api.newGame("hangman", Map.of());
            first.clock().reset();

            api.guess(resumed, "e");
            unfinished = api.newGame("hangman", Map.of("word", "Détective"));
            firstAnswer = hint();
            finished = api.newGame("mastermind", Map.of());
            lastAnswer = api.post(finished + "/give-up");
            assertFields(api.get(abandoned), "status: 'playing'");
        }
        second = Parlour.start(data, "--parlour.retention.anonymous-games=30d");
        api = Api.at(second);
        player = new Api(second.url(), player.name(), player.token());
    }

    @AfterAll
    static void stop() {
        second.close();
    }

    @Test
    void aFinishedGameReadsAsItDid() {
        assertThat(api.get(finished).asString()).isEqualTo(lastAnswer.asString());
    }

    @Test
    void anUnfinishedGameAnswersARetryAndCanBeWon() {
        assertThat(hint().asString()).isEqualTo(firstAnswer.asString());
        assertFields(api.guess(unfinished, "detective"), "status: 'won', word: 'Détective', incorrect: 0");
    }

    @Test
    void aRetentionDeletesOnlyAnonymousGamesThatNobodyHasMovedIn() {
        await().atMost(Duration.ofMinutes(1)).until(() -> api.get(abandoned).statusCode() == 404);

        assertFields(api.get(resumed), "guesses: ['e']");
        assertFields(player.get(owned), "status: 'playing'");
    }

    private static Response hint() {
        return api.request().header("Idempotency-Key", "hint").post(unfinished + "/hints");
    }
}
