package parlour.hangman;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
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
import parlour.challenge.ChallengeStandings;
import parlour.challenge.Challenges;
import parlour.challenge.Overviews;
import parlour.challenge.OwnChallenges;
import parlour.challenge.Results;
import parlour.challenge.Rounds;
import parlour.challenge.web.BatchRoutes;
import parlour.challenge.web.ChallengeRoutes;
import parlour.challenge.web.CreatorRoutes;
import parlour.challenge.web.OverviewRoutes;
import parlour.challenge.web.ResultRoutes;
import parlour.coaching.Coaching;
import parlour.coaching.web.CoachRoutes;
import parlour.daily.Dailies;
import parlour.daily.web.DailyRoutes;
import parlour.hangman.engine.Alphabet;
import parlour.kind.GameOptions;
import parlour.live.web.Live;
import parlour.live.web.LiveRoutes;
import parlour.play.Moves;
import parlour.play.NewGames;
import parlour.play.SavedGames;
import parlour.play.web.GameRoutes;
import parlour.play.web.GuessBody;
import parlour.play.web.GuessRoutes;
import parlour.player.Player;
import parlour.problem.Problem;
import parlour.retry.RetryKey;
import parlour.rules.Difficulty;
import parlour.web.ApiController;
import parlour.web.docs.Examples;
import parlour.web.docs.Fails;
import parlour.web.input.NoFields;

@ApiController("/hangman")
@Tag(name = "Hangman", description = "Find the word, a letter at a time")
record HangmanController(
        HangmanKind kind,
        WordShelf shelf,
        NewGames newGames,
        Moves moves,
        SavedGames savedGames,
        Live live,
        Dailies dailies,
        Challenges challenges,
        Rounds rounds,
        ChallengeStandings standings,
        Results results,
        Overviews overviews,
        OwnChallenges ownChallenges,
        Coaching coaching)
        implements GameRoutes<HangmanOptions, HangmanView>,
                GuessRoutes<HangmanController.HangmanGuess, HangmanGuessView>,
                BatchRoutes<HangmanOptions, HangmanView>,
                LiveRoutes,
                DailyRoutes<HangmanView>,
                ChallengeRoutes<HangmanOptions, HangmanChallengeOptions, HangmanView>,
                ResultRoutes,
                OverviewRoutes,
                CreatorRoutes,
                CoachRoutes {

    @Examples(@ExampleObject(name = "A letter", value = "{\"guess\": \"e\"}"))
    record HangmanGuess(
            @Schema(requiredMode = REQUIRED, description = "A letter, or the whole word.") @Nullable String guess) implements GuessBody {}

    @PostMapping("/{id}/hints")
    @Operation(summary = "Reveal a letter", description = "The first hint is free. Each later one costs a life.")
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME, Problem.GAME_OVER, Problem.NO_HINTS})
    HangmanHintView hint(
            @PathVariable String id,
            @RequestBody(required = false) @Nullable NoFields body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key,
            @Nullable Player player) {
        return (HangmanHintView) moves.hint(kind, id, key, player);
    }

    @GetMapping("/rules")
    @Operation(summary = "Read the rules, presets, categories, alphabet and languages")
    HangmanRules rules(
            @Parameter(description = HangmanSettings.LANGUAGE) @RequestParam(defaultValue = Alphabet.ENGLISH)
                    String language) {
        return GameOptions.checked(() -> kind.rules(language));
    }

    @GetMapping("/words")
    @Operation(summary = "List the catalogue", description = "For authors of bots.")
    WordList words(
            @Parameter(description = HangmanSettings.LANGUAGE) @RequestParam(defaultValue = Alphabet.ENGLISH)
                    String language,
            @RequestParam(required = false) @Nullable Difficulty difficulty,
            @RequestParam(required = false) @Nullable String category,
            @Parameter(description = "The fewest letters.") @RequestParam(required = false) @Nullable Integer minLength,
            @Parameter(description = "The most letters.") @RequestParam(required = false) @Nullable Integer maxLength) {
        return GameOptions.checked(() -> WordList.of(
                shelf.words(Alphabet.of(language, false), difficulty, category, Lengths.of(minLength, maxLength))));
    }
}
