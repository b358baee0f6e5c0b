package parlour.mastermind;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import parlour.game.GameController;
import parlour.game.Guess;
import parlour.web.ApiController;
import parlour.web.docs.Examples;

@ApiController("/mastermind")
@Tag(name = "Mastermind", description = "Crack the code from its clues")
class MastermindController
        extends GameController<
                MastermindOptions, MastermindView, MastermindController.MastermindGuess, MastermindGuessView> {

    @Examples(@ExampleObject(name = "Four digits", value = "{\"guess\": \"1122\"}"))
    record MastermindGuess(
            @Schema(requiredMode = REQUIRED, description = "`length` digits. A JSON number will do too.") @Nullable String guess)
            implements Guess {}

    private final MastermindService mastermind;

    MastermindController(MastermindService mastermind) {
        super(mastermind);
        this.mastermind = mastermind;
    }

    @GetMapping("/rules")
    @Operation(summary = "Read the rules and presets")
    MastermindRules rules() {
        return mastermind.rules();
    }
}
