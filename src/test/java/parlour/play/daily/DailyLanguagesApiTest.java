package parlour.play.daily;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.Json.assertFields;

import io.restassured.response.Response;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.rules.kind.GameKind;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class DailyLanguagesApiTest {

    private final Api nobody = Api.anonymous();
    private final Api player = Api.newPlayer();

    @Test
    void eachLanguageHasOnePuzzleAndAPlayerHasOneGameOfEach() {
        String english = player.post("/hangman/daily").path("id");
        Response spanish = daily(player, "es");

        assertThat(spanish.statusCode()).isEqualTo(201);
        assertFields(daily(player, "es-MX"), "language: 'es', id: '" + spanish.path("id") + "'");
        assertFields(daily(player, "en-GB"), "language: 'en', id: '" + english + "'");
        Response lost = player.post(path(spanish) + "/give-up");
        assertThat(lost.<String>path("word")).isEqualTo(secret("es"));
        assertThat(lost.<String>path("share")).startsWith("Parlour Hangman (es) ");
        assertThat(nobody.get("/hangman/words?language=es").<List<String>>path("words"))
                .contains(secret("es"));
    }

    @Test
    void theEnglishPuzzleKeepsTheIdThatItIsStoredUnder() {
        GameKind<?, ?, ?> hangman = mock();
        when(hangman.name()).thenReturn("hangman");

        assertThat(DailyPuzzle.idOf(hangman, LocalDate.of(2027, 1, 3), null))
                .isEqualTo(UUID.nameUUIDFromBytes("hangman 2027-01-03".getBytes(UTF_8)));
    }

    @ParameterizedTest
    @CsvSource({"true, true, 1", "true, false, 1", "false, true, 1", "false, false, 0"})
    void aDayCountsOnceForTheStreakIfItIsWonInAnyLanguage(boolean winsFrench, boolean winsGerman, int streak) {
        finish("fr", winsFrench);
        finish("de", winsGerman);

        assertThat(player.get("/players/me").<Integer>path("hangman.dailyStreak"))
                .isEqualTo(streak);
    }

    @ParameterizedTest
    @CsvSource({"hangman, ru", "hangman, Spanish", "mastermind, en"})
    void aLanguageWithNoPuzzleIsRefused(String kind, String language) {
        Response refused = player.post("/" + kind + "/daily", Map.of("language", language));

        assertProblem(refused, 400, "invalid-request");
        assertThat(refused.<String>path("detail")).contains("'language'");
    }

    private void finish(String language, boolean wins) {
        String game = path(daily(player, language));
        assertFields(
                wins ? player.guess(game, secret(language)) : player.post(game + "/give-up"),
                wins ? "status: 'won'" : "status: 'lost'");
    }

    private String secret(String language) {
        return nobody.post(path(daily(nobody, language)) + "/give-up").path("word");
    }

    private static Response daily(Api caller, String language) {
        return caller.post("/hangman/daily", Map.of("language", language));
    }

    private static String path(Response game) {
        return "/hangman/" + game.path("id");
    }
}
