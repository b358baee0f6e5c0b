package parlour.hangman;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;
import static parlour.problem.Problem.GAME_OVER;
import static parlour.problem.Problem.KEY_REUSED;
import static parlour.problem.Problem.NOT_FOUND;
import static parlour.problem.Problem.NOT_YOUR_GAME;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import parlour.game.GameController;
import parlour.game.Guess;
import parlour.player.Caller;
import parlour.rules.Difficulty;
import parlour.web.ApiController;
import parlour.web.docs.Examples;
import parlour.web.docs.Fails;
import parlour.web.input.NoFields;

@ApiController("/hangman")
@Tag(name = "Hangman", description = "Find the word, a letter at a time")
class HangmanController
        extends GameController<HangmanOptions, HangmanView, HangmanController.HangmanGuess, HangmanGuessView> {

    @Examples(@ExampleObject(name = "A letter", value = "{\"guess\": \"e\"}"))
    record HangmanGuess(
            @Schema(requiredMode = REQUIRED, description = "A letter, or the whole word.") @Nullable String guess) implements Guess {}

    private final HangmanService hangman;
    private final WordShelf shelf;

    HangmanController(HangmanService hangman, WordShelf shelf) {
        super(hangman);
        this.hangman = hangman;
        this.shelf = shelf;
    }

    @PostMapping("/{id}/hints")
    @Operation(summary = "Reveal a letter", description = "The first hint is free. Each later one costs a life.")
    @Fails({NOT_FOUND, NOT_YOUR_GAME, GAME_OVER, KEY_REUSED})
    HangmanHintView hint(
            @PathVariable String id,
            @RequestBody(required = false) @Nullable NoFields body,
            @RequestHeader(name = KEY, required = false) @Nullable String key,
            @Nullable Caller caller) {
        return hangman.hint(id, key, caller);
    }

    @GetMapping("/rules")
    @Operation(summary = "Read the rules, presets and categories")
    HangmanRules rules() {
        return hangman.rules();
    }

    @GetMapping("/words")
    @Operation(summary = "List the catalogue", description = "For authors of bots.")
    WordList words(
            @RequestParam(required = false) @Nullable Difficulty difficulty,
            @RequestParam(required = false) @Nullable String category) {
        return WordList.of(shelf.words(difficulty, category));
    }
}
