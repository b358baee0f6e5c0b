package parlour.games.hangman;

import static java.util.stream.Collectors.joining;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.games.hangman.engine.Figure;
import parlour.games.hangman.engine.Hangman;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.TextTable;
import parlour.rules.Difficulty;
import parlour.rules.kind.Level;
import parlour.rules.kind.Rules;
import parlour.words.catalogue.Catalogue;
import parlour.words.letters.Alphabet;
import parlour.words.lists.ListShelf;
import parlour.words.lists.ListSummary;

public record HangmanRules(
        String welcome,
        List<String> rules,
        List<Preset> difficulties,
        Allowed options,

        @Schema(description = "The language that the word counts, `categories` and `alphabet` are of.")
        String language,

        @Schema(description = "Those of its catalogue; none if it has no catalogue.")
        List<String> categories,

        @Schema(description = "Its keys, in its own order.") List<String> alphabet,

        @Schema(description = "Every language that has a catalogue.")
        List<String> languages,

        @Schema(description = "The language's public lists. Play one with the option `listId`.")
        List<ListSummary> lists)
        implements Rules {

    @Schema(name = "HangmanPreset")
    public record Preset(
            Difficulty difficulty,
            int lives,

            @Schema(description = "How many words the catalogue has at this difficulty.")
            int words) {}

    @Schema(name = "HangmanAllowedOptions")
    public record Allowed(List<String> categories, List<Figure> figures, Range lives) {}

    static HangmanRules of(Alphabet alphabet, WordShelf shelf, ListShelf lists) {
        Optional<Catalogue> catalogue = shelf.languageFor(alphabet).map(shelf::catalogue);
        List<String> categories = catalogue.map(Catalogue::categories).orElse(List.of());
        return new HangmanRules(
                "Welcome to Hangman! Find the hidden word before you run out of lives.",
                List.of(
                        "Guess one letter at a time. A right letter shows wherever it stands.",
                        "A wrong guess costs a life. A repeated one costs nothing.",
                        "You may guess the whole word: right wins, wrong costs a life.",
                        "A hint shows one letter. The first is free, and each later one costs a life.",
                        "Capitals do not matter, nor do accents unless they make a letter of its own. Spaces, digits and punctuation show from the start."),
                Stream.of(Difficulty.values())
                        .map(difficulty -> new Preset(
                                difficulty,
                                Hangman.livesFor(difficulty),
                                catalogue
                                        .map(words ->
                                                words.words(difficulty, null).size())
                                        .orElse(0)))
                        .toList(),
                new Allowed(categories, List.of(Figure.values()), new Range(1, Hangman.MAX_LIVES)),
                alphabet.language(),
                categories,
                alphabet.keys(),
                shelf.languages(),
                lists.offeredIn(alphabet));
    }

    @Override
    public String choices(Phrasebook book) {
        var table = new TextTable("Difficulty", "Lives", "Words");
        difficulties.forEach(
                preset -> table.row(Level.of(preset.difficulty()).label(), preset.lives(), preset.words()));
        return table + "\nCategories: " + String.join(", ", categories) + "\nLetters:    " + String.join(" ", alphabet)
                + "\nLanguages:  " + String.join(", ", languages)
                + lists.stream()
                        .map(list -> "\nList:       " + list.toText(book))
                        .collect(joining());
    }
}
