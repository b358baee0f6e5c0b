package parlour.games.mastermind;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import parlour.games.mastermind.engine.Board;
import parlour.rules.Difficulty;

/** The options that a single game and every round of a challenge have in common. */
public record MastermindSettings(
        @Schema(description = "Sets the board. `medium` unless given; the other options override it.") @Nullable Difficulty difficulty,

        @Schema(description = "1 to 10 digits. With your own code, that code's length.") @Nullable Integer length,

        @Schema(description = "2 to 10. The colours are the digits from 1 up; ten colours use 0 to 9.") @Nullable Integer colors,

        @Schema(description = "With `false` the code uses no digit twice. A guess still may.") @Nullable Boolean repeats,

        @Schema(description = "With `true` a guess must be one that could be the code, given every earlier clue.")
        @Nullable Boolean hardMode,

        @Schema(description = "1 to 100.") @Nullable Integer maxGuesses) {
    static final MastermindSettings DEFAULTS = new MastermindSettings(null, null, null, null, null, null);

    Difficulty preset() {
        return requireNonNullElse(difficulty, Difficulty.MEDIUM);
    }

    Board presetBoard() {
        return Board.of(preset()).withHardMode(requireNonNullElse(hardMode, false));
    }

    /** These options laid over their preset. */
    Board board(@Nullable String ownCode) {
        Board preset = presetBoard();
        // A code of an impossible length is refused when it is dealt, as a fault of the code.
        int usualLength = ownCode == null ? preset.length() : Math.clamp(ownCode.length(), 1, Board.MAX_LENGTH);
        return new Board(
                requireNonNullElse(length, usualLength),
                requireNonNullElse(colors, preset.colors()),
                requireNonNullElse(repeats, preset.repeats()),
                preset.hardMode());
    }
}
