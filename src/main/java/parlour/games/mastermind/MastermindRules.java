package parlour.games.mastermind;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.stream.Stream;
import parlour.games.mastermind.engine.Board;
import parlour.games.mastermind.engine.Mastermind;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.TextTable;
import parlour.rules.Difficulty;
import parlour.rules.kind.Level;
import parlour.rules.kind.Rules;

public record MastermindRules(String welcome, List<String> rules, List<Preset> difficulties, Allowed options)
        implements Rules {

    static final MastermindRules RULES = new MastermindRules(
            "Welcome to Mastermind! Crack the secret code before you run out of guesses.",
            List.of(
                    "The code is a row of digits, each standing for a colour. A digit may appear more than once.",
                    "Each guess gets a clue: a + for each right digit in the right place,"
                            + " then a - for each right digit in a wrong place.",
                    "Each digit of the code counts once, and the clue does not say which:"
                            + " against 1234, the guess 1122 gets +-.",
                    "Every valid guess uses a try. An invalid one costs nothing."),
            Stream.of(Difficulty.values()).map(Preset::of).toList(),
            new Allowed(
                    new Range(1, Board.MAX_LENGTH),
                    new Range(Board.MIN_COLORS, Board.MAX_COLORS),
                    new Range(1, Mastermind.MAX_GUESSES)));

    @Schema(name = "MastermindPreset")
    public record Preset(Difficulty difficulty, int length, int colors, int maxGuesses) {

        static Preset of(Difficulty difficulty) {
            Board board = Board.of(difficulty);
            return new Preset(difficulty, board.length(), board.colors(), Mastermind.DEFAULT_GUESSES);
        }
    }

    @Schema(name = "MastermindAllowedOptions")
    public record Allowed(Range length, Range colors, Range maxGuesses) {}

    @Override
    public String choices(Phrasebook book) {
        var table = new TextTable("Difficulty", "Length", "Colours", "Guesses");
        for (Preset preset : difficulties) {
            table.row(Level.of(preset.difficulty()).label(), preset.length(), preset.colors(), preset.maxGuesses());
        }
        return table.toString();
    }
}
