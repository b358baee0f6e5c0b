package parlour.games.mastermind;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.stream.Stream;
import parlour.games.mastermind.engine.Board;
import parlour.games.mastermind.engine.Mastermind;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.TextTable;
import parlour.rules.Difficulty;
import parlour.rules.kind.Level;
import parlour.rules.kind.Rules;

public record MastermindRules(Sentence welcome, List<Sentence> rules, List<Preset> difficulties, Allowed options)
        implements Rules {

    static final MastermindRules RULES = new MastermindRules(
            Sentence.of("mastermind.welcome"),
            Stream.of(
                            "mastermind.rule-code",
                            "mastermind.rule-clue",
                            "mastermind.rule-counting",
                            "mastermind.rule-tries",
                            "mastermind.rule-hard-mode")
                    .map(Sentence::of)
                    .toList(),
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
        var table = new TextTable(
                book.say("board.column-difficulty"),
                book.say("board.column-length"),
                book.say("board.column-colors"),
                book.say("board.column-guesses"));
        for (Preset preset : difficulties) {
            table.row(
                    book.say(Level.of(preset.difficulty()).label()),
                    preset.length(),
                    preset.colors(),
                    preset.maxGuesses());
        }
        return table.toString();
    }
}
