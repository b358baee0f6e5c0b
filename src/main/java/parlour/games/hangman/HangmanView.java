package parlour.games.hangman;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.games.hangman.engine.Figure;
import parlour.games.hangman.engine.Hangman;
import parlour.platform.text.Phrasebook;
import parlour.rules.kind.GameFacts;
import parlour.rules.kind.GameView;
import parlour.rules.kind.Snapshot;
import parlour.words.catalogue.Word;
import parlour.words.letters.Alphabet;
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

        @Schema(description = "Misses, plus hints after the first.")
        int incorrect,

        int lives,
        int remaining,
        @Schema(description = "The drawing, as text.") String figure,

        @Schema(description = "The path of the drawing as SVG. It needs no token.")
        String figureUrl,

        @Nullable String category,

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

        @Schema(description = MESSAGE) String message,

        @Schema(description = "Null until the game ends.") @Nullable String word,

        @Schema(description = "Null until the game ends, and unless the word is from the English catalogue.") @Nullable String definition,

        @Schema(description = "An emoji. Null until the game ends, and unless the catalogue has one.") @Nullable String picture,

        @Schema(description = SHARE) @Nullable String share)
        implements GameView {

    static HangmanView of(Snapshot<HangmanPuzzle> played, WordShelf shelf, String contextPath) {
        HangmanPuzzle puzzle = played.puzzle();
        Hangman game = puzzle.after(played.moves());
        boolean over = played.facts().status().isOver();
        Word entry = over ? shelf.entry(puzzle).orElse(null) : null;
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
                incorrect,
                game.lives(),
                game.lives() - incorrect,
                puzzle.figure().text(stage),
                contextPath + FigureController.path(puzzle.figure(), stage),
                puzzle.category(),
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
        String details = Stream.of(
                        "Word:     " + progress + (picture == null ? "" : " " + picture),
                        clue == null ? null : "Clue:     " + clue,
                        definition == null ? null : "Meaning:  " + definition,
                        category == null ? null : "Category: " + category,
                        languageLine(),
                        keysLine(),
                        misses.isEmpty() ? null : "Misses:   " + String.join(", ", misses),
                        hints.isEmpty() ? null : "Hints:    " + String.join(", ", hints),
                        "Lives:    " + remaining + " of " + lives)
                .filter(Objects::nonNull)
                .collect(joining("\n"));
        return facts.board("Hangman", figure + "\n\n" + details, message, share);
    }

    private @Nullable String languageLine() {
        return language.equals(Alphabet.ENGLISH) && !strictAccents
                ? null
                : "Language: " + Locale.forLanguageTag(language).getDisplayName(Locale.ENGLISH)
                        + (strictAccents ? ", accents must match" : "");
    }

    /** Only where there is more to choose from than a to z. */
    private @Nullable String keysLine() {
        return facts.status().isOver() || alphabet.stream().allMatch(key -> key.charAt(0) <= 'z')
                ? null
                : "Keys:     " + String.join(" ", alphabet);
    }
}
