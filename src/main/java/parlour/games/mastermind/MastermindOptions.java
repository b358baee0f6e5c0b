package parlour.games.mastermind;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import parlour.platform.web.docs.Examples;
import parlour.rules.kind.CommonOptions;
import parlour.rules.kind.GameOptions;

@Examples({
    @ExampleObject(name = "The classic board", value = "{\"difficulty\": \"medium\"}"),
    @ExampleObject(name = "Your own code", value = "{\"code\": \"3632\"}"),
    @ExampleObject(name = "Hard mode", value = "{\"hardMode\": true}"),
    @ExampleObject(name = "Bulls and cows", value = "{\"colors\": 10, \"repeats\": false, \"maxGuesses\": 20}")
})
public record MastermindOptions(
        @JsonUnwrapped MastermindSettings settings,

        @Schema(description = "Your own code, as digits.") @Nullable String code,

        @JsonUnwrapped CommonOptions common)
        implements GameOptions {
    static final MastermindOptions DEFAULTS =
            new MastermindOptions(MastermindSettings.DEFAULTS, null, CommonOptions.NONE);

    /** Keeps the secret out of debug logs. */
    @Override
    public String toString() {
        return "MastermindOptions";
    }
}
