package parlour.play.daily.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import parlour.people.account.Caller;
import parlour.platform.retry.RetryKey;
import parlour.platform.web.docs.Examples;
import parlour.play.daily.Dailies;
import parlour.play.game.web.GameRoutes;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameView;

/** The daily puzzle of a game. */
public interface DailyRoutes<V extends GameView> {
    @Examples({
        @ExampleObject(name = "Today", value = "{}"),
        @ExampleObject(name = "From the archive", value = "{\"date\": \"2027-01-01\"}")
    })
    record DailyOptions(
            @Schema(description = "Today in UTC unless given. Up to the latest date that is today somewhere.") @Nullable LocalDate date,

            @Schema(description = "For a game of words: one of the `languages` of its rules, `en` unless given.")
            @Nullable String language) {}

    GameKind<?, ?, V> kind();

    Dailies dailies();

    @PostMapping("/daily")
    @Operation(
            summary = "Play the daily puzzle",
            description = "It is the same for everyone who plays in one language. A player gets one game of it.")
    @ApiResponse(responseCode = "201", description = "A new game", useReturnTypeSchema = true)
    @ApiResponse(responseCode = "200", description = "The game that you already have", useReturnTypeSchema = true)
    default ResponseEntity<V> daily(
            @RequestBody(required = false) @Nullable DailyOptions body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key,
            Caller caller) {
        DailyOptions options = body == null ? new DailyOptions(null, null) : body;
        return GameRoutes.answer(kind(), dailies().play(kind(), options.date(), options.language(), key, caller));
    }
}
