package parlour.people.account;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.giveUp;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.record;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.start;
import static parlour.people.account.Play.win;
import static parlour.testing.Api.assertProblem;

import io.restassured.response.Response;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class OwnershipApiTest {
    private static final Api OWNER = Api.newPlayer();
    private static final Api OTHER = Api.newPlayer();
    private static final Api NOBODY = Api.anonymous();

    @ParameterizedTest
    @CsvSource({
        "hangman, GET, ''", "hangman, POST, /guesses", "hangman, POST, /hints", "hangman, POST, /give-up",
        "hangman, POST, /advice", "hangman, GET, /review", "mastermind, GET, ''", "mastermind, POST, /guesses",
        "mastermind, POST, /give-up", "mastermind, POST, /advice", "mastermind, GET, /review"
    })
    void onlyItsOwnerCanReadOrPlayAGame(String kind, String method, String operation) {
        String game = start(OWNER, kind);
        if (operation.equals("/review")) {
            giveUp(OWNER, game);
        }
        JsonNode before = ok(OWNER.get(game));

        assertProblem(call(OTHER, method, game + operation), 403, "not-your-game");
        assertProblem(call(NOBODY, method, game + operation), 401, "unauthorized");
        assertThat(ok(OWNER.get(game))).isEqualTo(before);
        ok(call(OWNER, method, game + operation));
    }

    @ParameterizedTest
    @CsvSource({
        "GET, /players/me",
        "POST, /players/me/token",
        "DELETE, /players/me",
        "GET, /hangman",
        "GET, /mastermind",
        "POST, /hangman/challenges",
        "POST, /mastermind/challenges"
    })
    void whatConcernsTheCallerNeedsAToken(String method, String path) {
        Response answer = call(NOBODY, method, path);

        assertProblem(answer, 401, "unauthorized");
        assertThat(answer.header("WWW-Authenticate")).startsWith("Bearer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Bearer wrong", "Bearer", "Digest TOKEN", "TOKEN"})
    void anyOtherAuthorizationIsRefusedRatherThanTakenAsAnonymous(String header) {
        Response answer = NOBODY.request()
                .header("Authorization", header.replace("TOKEN", OWNER.token()))
                .post("/hangman");

        assertProblem(answer, 401, "unauthorized");
    }

    @Test
    void anAnonymousGameStaysAnonymousWhoeverPlaysIt() {
        Api player = Api.newPlayer();
        String game = start(NOBODY, "hangman");

        assertThat(row(win(player, game, 0), "player", "ranked", "points")).isEqualTo("null false 0");
        assertThat(row(record(player, "hangman"), "played")).isEqualTo("0");
    }

    @Test
    void anyoneCanReadARecord() {
        JsonNode own = ok(OWNER.get("/players/me"));

        assertThat(ok(OTHER.get("/players/" + OWNER.name()))).isEqualTo(own);
        assertThat(ok(NOBODY.get("/players/" + OWNER.name()))).isEqualTo(own);
    }

    @Test
    void aRetryKeyDoesNotOpenAnotherPlayersGame() {
        String game = start(OWNER, "hangman");
        ok(OWNER.request().header("Idempotency-Key", "k").post(game + "/give-up"));

        assertProblem(OTHER.request().header("Idempotency-Key", "k").post(game + "/give-up"), 403, "not-your-game");
    }

    private static Response call(Api caller, String method, String path) {
        return path.endsWith("/guesses")
                ? caller.post(path, Map.of("guess", path.startsWith("/hangman") ? "e" : "1122"))
                : caller.request().request(method, path);
    }
}
