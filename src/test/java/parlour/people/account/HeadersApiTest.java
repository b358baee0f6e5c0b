package parlour.people.account;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.Json;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class HeadersApiTest {
    private final Api nobody = Api.anonymous();
    private final Api player = Api.newPlayer();

    @ParameterizedTest
    @CsvSource({
        "/players/me, application/json",
        "/players/me, text/plain",
        "/hangman, application/x-ndjson",
        "/hangman/x, */*"
    })
    void noCacheMayKeepAnAnswerOrMistakeItsForm(String path, String type) {
        Response answer = player.request().accept(type).get(path);

        assertThat(answer.headers().getValues("Cache-Control")).containsExactly("no-store");
        assertThat(String.join(", ", answer.headers().getValues("Vary"))).contains("Accept");
    }

    @Test
    void aProxysPasswordIsIgnoredAndATokenCanTravelBesideIt() {
        Supplier<RequestSpecification> proxied = () -> nobody.request().header("Authorization", "Basic YTpi");

        Json.assertFields(proxied.get().post("/hangman"), "player: null");
        Json.assertFields(
                proxied.get().header("Parlour-Token", player.token()).post("/hangman"),
                "player: '" + player.name() + "'");
        Api.assertProblem(proxied.get().header("Parlour-Token", "stale").post("/hangman"), 401, "unauthorized");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/", "/page/main.js", "/swagger-ui/index.html", "/v3/api-docs", "/hangman/figures/gallows/1.svg"
            })
    void aStaleTokenDoesNotLockAnyoneOutOfWhatNeedsNone(String path) {
        assertThat(nobody.request()
                        .header("Authorization", "Bearer stale")
                        .get(path)
                        .statusCode())
                .isEqualTo(200);
    }
}
