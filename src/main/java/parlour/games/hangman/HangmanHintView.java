package parlour.games.hangman;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import parlour.rules.kind.MoveView;

@Schema(name = "HangmanHintResult")
public record HangmanHintView(
        @JsonUnwrapped HangmanView game,

        @Schema(description = "The letter that was revealed.")
        String hint) implements MoveView {}
