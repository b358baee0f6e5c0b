package parlour.games.hangman;

import static java.util.stream.Collectors.joining;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.games.hangman.engine.Figure;
import parlour.games.hangman.engine.Hangman;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.TextTable;
import parlour.rules.Difficulty;
import parlour.rules.kind.LabelledLines;
import parlour.rules.kind.Level;
import parlour.rules.kind.Rules;
import parlour.words.catalogue.Catalogue;
import parlour.words.letters.Alphabet;
import parlour.words.lists.ListShelf;
import parlour.words.lists.ListSummary;

public record HangmanRules(
        Sentence welcome,
        List<Sentence> rules,
        List<Preset> difficulties,
        Allowed options,

        @Schema(description = "The language that the word counts, `categories` and `alphabet` are of.")
        String language,

        @Schema(description = "Those of its catalogue; none if it has no catalogue.")
        List<String> categories,

        @Schema(description = "Each of `categories` in the reader's language.")
        Map<String, Sentence> categoryNames,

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

    static HangmanRules of(Alphabet alphabet, Catalogues catalogues, ListShelf lists) {
        Optional<Catalogue> catalogue = catalogues.languageFor(alphabet).map(catalogues::catalogue);
        List<String> categories = catalogue.map(Catalogue::categories).orElse(List.of());
        Map<String, Sentence> names = new LinkedHashMap<>();
        categories.forEach(category -> names.put(category, CategoryNames.of(category)));
        return new HangmanRules(
                Sentence.of("hangman.welcome"),
                Stream.of(
                                "hangman.rule-letters",
                                "hangman.rule-misses",
                                "hangman.rule-word",
                                "hangman.rule-hints",
                                "hangman.rule-accents")
                        .map(Sentence::of)
                        .toList(),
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
                names,
                alphabet.keys(),
                catalogues.languages(),
                lists.offeredIn(alphabet));
    }

    @Override
    public String choices(Phrasebook book) {
        var table = new TextTable(
                book.say("board.column-difficulty"), book.say("board.column-lives"), book.say("board.column-words"));
        difficulties.forEach(
                preset -> table.row(book.say(Level.of(preset.difficulty()).label()), preset.lives(), preset.words()));
        LabelledLines offered = new LabelledLines(book)
                .line(
                        "board.label-categories",
                        categories.stream()
                                .map(category -> named(category, book))
                                .collect(joining(", ")))
                .line("board.label-letters", String.join(" ", alphabet))
                .line("board.label-languages", String.join(", ", languages));
        lists.forEach(list -> offered.line("board.label-list", list.toText(book)));
        return table + "\n" + offered;
    }

    /** What to type for a category, and what that means to a reader of another language. */
    private static String named(String category, Phrasebook book) {
        String name = book.say(CategoryNames.of(category));
        return name.equalsIgnoreCase(category) ? name : category + " (" + name + ")";
    }
}
