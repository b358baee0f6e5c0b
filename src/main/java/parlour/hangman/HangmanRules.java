package parlour.hangman;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.stream.Stream;
import parlour.hangman.engine.Figure;
import parlour.hangman.engine.Hangman;
import parlour.hangman.words.Catalogue;
import parlour.kind.Level;
import parlour.kind.Rules;
import parlour.rules.Difficulty;
import parlour.view.TextTable;

public record HangmanRules(String welcome, List<String> rules, List<Preset> difficulties, Allowed options)
        implements Rules {

    @Schema(name = "HangmanPreset")
    public record Preset(
            Difficulty difficulty,
            int lives,

            @Schema(description = "How many words the catalogue has at this difficulty.")
            int words) {}

    @Schema(name = "HangmanAllowedOptions")
    public record Allowed(List<String> categories, List<Figure> figures, Range lives) {}

    static HangmanRules of(Catalogue catalogue) {
        return new HangmanRules(
                "Welcome to Hangman! Find the hidden word before you run out of lives.",
                List.of(
                        "Guess one letter at a time. A right letter shows wherever it stands.",
                        "A wrong guess costs a life. A repeated one costs nothing.",
                        "You may guess the whole word: right wins, wrong costs a life.",
                        "A hint shows one letter. The first is free, and each later one costs a life.",
                        "Capitals and accents do not matter. Spaces, digits and punctuation show from the start."),
                Stream.of(Difficulty.values())
                        .map(difficulty -> new Preset(
                                difficulty,
                                Hangman.livesFor(difficulty),
                                catalogue.words(difficulty, null).size()))
                        .toList(),
                new Allowed(catalogue.categories(), List.of(Figure.values()), new Range(1, Hangman.MAX_LIVES)));
    }

    @Override
    public String choices() {
        var table = new TextTable("Difficulty", "Lives", "Words");
        difficulties.forEach(
                preset -> table.row(Level.of(preset.difficulty()).label(), preset.lives(), preset.words()));
        return table + "\nCategories: " + String.join(", ", options.categories());
    }
}
