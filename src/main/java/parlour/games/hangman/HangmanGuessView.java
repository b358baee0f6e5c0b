package parlour.games.hangman;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import parlour.rules.kind.MoveView;

@Schema(name = "HangmanGuessResult")
public record HangmanGuessView(
        @JsonUnwrapped HangmanView game,
        boolean correct,

        @Schema(description = "Whether it was guessed or hinted before, and so changed nothing.")
        boolean repeated)
        implements MoveView {}
