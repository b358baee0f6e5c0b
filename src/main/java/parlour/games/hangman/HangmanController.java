package parlour.games.hangman;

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
import parlour.contest.challenge.playing.Entrants;
import parlour.contest.challenge.playing.Rounds;
import parlour.contest.challenge.results.ChallengeStandings;
import parlour.contest.challenge.results.Overviews;
import parlour.contest.challenge.results.OwnChallenges;
import parlour.contest.challenge.results.Results;
import parlour.contest.challenge.setting.Challenges;
import parlour.contest.challenge.web.BatchRoutes;
import parlour.contest.challenge.web.ChallengeRoutes;
import parlour.contest.challenge.web.CreatorRoutes;
import parlour.contest.challenge.web.EntrantRoutes;
import parlour.contest.challenge.web.OverviewRoutes;
import parlour.contest.challenge.web.ResultRoutes;
import parlour.live.web.LiveHandlers;
import parlour.live.web.LiveRoutes;
import parlour.people.account.Caller;
import parlour.people.account.GuestsMay;
import parlour.platform.problem.Problem;
import parlour.platform.retry.RetryKey;
import parlour.platform.web.ApiController;
import parlour.platform.web.docs.Examples;
import parlour.platform.web.docs.Fails;
import parlour.play.coaching.Coaching;
import parlour.play.coaching.SolutionView;
import parlour.play.coaching.web.CoachRoutes;
import parlour.play.daily.Dailies;
import parlour.play.daily.web.DailyRoutes;
import parlour.play.game.Moves;
import parlour.play.game.NewGames;
import parlour.play.game.SavedGames;
import parlour.play.game.web.GameRoutes;
import parlour.play.game.web.GuessBody;
import parlour.play.game.web.GuessRoutes;
import parlour.rules.Difficulty;
import parlour.words.letters.Alphabet;

@ApiController("/hangman")
@Tag(name = "Hangman", description = "Find the word, a letter at a time")
record HangmanController(
        HangmanKind kind,
        Catalogues catalogues,
        NewGames newGames,
        Moves moves,
        SavedGames savedGames,
        LiveHandlers live,
        Dailies dailies,
        Challenges challenges,
        Entrants entrants,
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
                EntrantRoutes,
                CoachRoutes {

    @Examples(@ExampleObject(name = "A letter", value = "{\"guess\": \"e\"}"))
    record HangmanGuess(
            @Schema(requiredMode = REQUIRED, description = "A letter, or the whole word.") @Nullable String guess) implements GuessBody {}

    @Examples(@ExampleObject(name = "Only if it is free", value = "{\"maxCost\": 0}"))
    record HangmanHint(
            @Schema(description = "The most lives that it may cost, such as the `hintCost` that the player was shown.")
            @Nullable Integer maxCost) {}

    @PostMapping("/{id}/hints")
    @GuestsMay
    @Operation(summary = "Reveal a letter", description = "The first hint is free. Each later one costs a life.")
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME, Problem.GAME_OVER, Problem.NO_HINTS})
    HangmanHintView hint(
            @PathVariable String id,
            @RequestBody(required = false) @Nullable HangmanHint body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key,
            Caller caller) {
        return (HangmanHintView) moves.hint(kind, id, body == null ? null : body.maxCost(), key, caller);
    }

    @PostMapping("/solve")
    @Operation(
            summary = "Ask for the best next letter on a board from elsewhere",
            description = "It stores nothing and needs no token.")
    @Fails({Problem.NO_ADVICE, Problem.CONTRADICTION})
    SolutionView solve(@RequestBody HangmanPosition body) {
        return coaching.solve(kind, body);
    }

    @GetMapping("/rules")
    @Operation(summary = "Read the rules, presets, categories, alphabet and languages")
    HangmanRules rules(
            @Parameter(description = HangmanSettings.LANGUAGE) @RequestParam(defaultValue = Alphabet.ENGLISH)
                    String language) {
        return kind.rules(language);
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
        return WordList.of(
                catalogues.words(Alphabet.of(language, false), difficulty, category, Lengths.of(minLength, maxLength)));
    }
}
