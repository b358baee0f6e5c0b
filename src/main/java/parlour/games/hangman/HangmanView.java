package parlour.games.hangman;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import parlour.games.hangman.engine.Figure;
import parlour.games.hangman.engine.Hangman;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.rules.kind.GameFacts;
import parlour.rules.kind.GameView;
import parlour.rules.kind.LabelledLines;
import parlour.rules.kind.Snapshot;
import parlour.words.catalogue.Word;
import parlour.words.letters.Secret;

@Schema(name = "HangmanGame")
public record HangmanView(
        @JsonUnwrapped GameFacts facts,

        @Schema(description = "`_` for each hidden letter; at the end, the plain word.", example = "_ _ t _ _ t _ _ _")
        String progress,

        @Schema(description = "One entry for each character, null while it is hidden.")
        List<@Nullable String> letters,

        @Schema(description = "In order, in lower case, each once.")
        List<String> guesses,

        @Schema(description = "The guesses that were wrong.")
        List<String> misses,

        @Schema(description = "The letters that hints gave.")
        List<String> hints,

        @Schema(description = "How many hints the game allows; null for no limit.") @Nullable Integer maxHints,

        @Schema(description = "The lives that the next hint would cost; null if none can be had.") @Nullable Integer hintCost,

        @Schema(description = "Misses, plus hints after the first.")
        int incorrect,

        int lives,
        int remaining,
        @Schema(description = "The drawing, as text.") String figure,

        @Schema(description = "The path of the drawing as SVG. It needs no token.")
        String figureUrl,

        @Schema(description = "As the option takes it. An easy game shows its word's, though none was chosen.")
        @Nullable String category,

        @Schema(description = "The category in the reader's language; your own as you typed it.") @Nullable Sentence categoryName,

        @Schema(description = "Whether the options chose the category.")
        boolean categoryChosen,

        @Schema(description = "The clue that came with the word. It shows from the start.") @Nullable String clue,

        @Schema(description = "Whether the word is one of the catalogue's.")
        boolean catalogue,

        String language,
        boolean strictAccents,

        @Schema(description = "The keys to show. They can always win the game.")
        List<String> alphabet,

        @Schema(
                description = "Which way the word reads.",
                allowableValues = {"ltr", "rtl"})
        String direction,

        @Schema(description = MESSAGE) Sentence message,

        @Schema(description = "Null until the game ends.") @Nullable String word,

        @Schema(description = "Null until the game ends, and unless the catalogue has one.") @Nullable String definition,

        @Schema(description = "An emoji. Null until the game ends, and unless the catalogue has one.") @Nullable String picture,

        @Schema(description = SHARE) @Nullable Sentence share)
        implements GameView {

    static HangmanView of(Snapshot<HangmanPuzzle> played, Catalogues catalogues, String contextPath) {
        HangmanPuzzle puzzle = played.puzzle();
        Hangman game = puzzle.after(played.moves());
        boolean over = played.facts().status().isOver();
        Word entry = over ? catalogues.entry(puzzle).orElse(null) : null;
        String category = puzzle.shownCategory();
        int incorrect = game.incorrect();
        int stage = Figure.stage(incorrect, game.lives());
        return new HangmanView(
                played.facts(),
                game.progress(),
                over ? game.secret().cells().stream().map(Secret.Cell::text).toList() : game.shown(),
                game.guesses(),
                game.misses(),
                game.hints(),
                puzzle.maxHints(),
                over || !puzzle.allowsHintIn(game) ? null : game.nextHintCost(),
                incorrect,
                game.lives(),
                game.lives() - incorrect,
                puzzle.figure().text(stage),
                contextPath + FigureController.path(puzzle.figure(), stage),
                category,
                category == null
                        ? null
                        : puzzle.catalogue() ? CategoryNames.of(category) : CategoryNames.asTyped(category),
                puzzle.category() != null,
                puzzle.clue(),
                puzzle.catalogue(),
                puzzle.language(),
                puzzle.strictAccents(),
                puzzle.keys(),
                game.secret().isRightToLeft() ? "rtl" : "ltr",
                HangmanMessages.message(game, played.facts()),
                over ? puzzle.secret() : null,
                entry == null ? null : entry.definition(),
                entry == null ? null : entry.picture(),
                over ? HangmanMessages.share(game, played.facts()) : null);
    }

    @Override
    public String toText(Phrasebook book) {
        LabelledLines details = new LabelledLines(book)
                .line("board.label-word", progress + (picture == null ? "" : " " + picture))
                .line("board.label-clue", clue)
                .line("board.label-meaning", definition)
                .line("board.label-category", categoryName == null ? null : book.say(categoryName))
                .line("board.label-language", unusualLanguage(book))
                .line("board.label-keys", unusualKeys())
                .line("board.label-misses", misses.isEmpty() ? null : String.join(", ", misses))
                .line("board.label-hints", hints.isEmpty() ? null : String.join(", ", hints))
                .line(
                        "board.label-lives",
                        book.say(Sentence.of("hangman.lives-left")
                                .with("left", remaining)
                                .with("all", lives)));
        return facts.board(book, "hangman", figure + "\n\n" + details, message, share);
    }

    /** Left out for a plain game in the reader's own language. */
    private @Nullable String unusualLanguage(Phrasebook book) {
        Locale ofWord = Locale.forLanguageTag(language);
        String name = ofWord.getDisplayName(book.locale());
        if (strictAccents) {
            return book.say(Sentence.of("hangman.strict-accents").with("language", name));
        }
        return ofWord.equals(book.locale()) ? null : name;
    }

    /** Only where there is more to choose from than a to z. */
    private @Nullable String unusualKeys() {
        return facts.status().isOver() || alphabet.stream().allMatch(key -> key.charAt(0) <= 'z')
                ? null
                : String.join(" ", alphabet);
    }
}
