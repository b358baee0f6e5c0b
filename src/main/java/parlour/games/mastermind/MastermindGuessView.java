package parlour.games.mastermind;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import parlour.rules.kind.MoveView;

@Schema(name = "MastermindGuessResult")
public record MastermindGuessView(
        @JsonUnwrapped MastermindView game,
        boolean correct,

        @Schema(description = MastermindView.CLUE, example = "+-")
        String clue,

        int exact,
        int misplaced)
        implements MoveView {

    static MastermindGuessView of(MastermindView game) {
        MastermindView.Row last = game.guesses().getLast();
        return new MastermindGuessView(
                game, last.exact() == game.length(), last.clue(), last.exact(), last.misplaced());
    }
}
