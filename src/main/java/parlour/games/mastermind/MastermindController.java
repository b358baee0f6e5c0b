package parlour.games.mastermind;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;
import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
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
import parlour.platform.problem.Problem;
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

@ApiController("/mastermind")
@Tag(name = "Mastermind", description = "Crack the code from its clues")
record MastermindController(
        MastermindKind kind,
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
        implements GameRoutes<MastermindOptions, MastermindView>,
                GuessRoutes<MastermindController.MastermindGuess, MastermindGuessView>,
                BatchRoutes<MastermindOptions, MastermindView>,
                LiveRoutes,
                DailyRoutes<MastermindView>,
                ChallengeRoutes<MastermindOptions, MastermindChallengeOptions, MastermindView>,
                ResultRoutes,
                OverviewRoutes,
                CreatorRoutes,
                EntrantRoutes,
                CoachRoutes {

    @Examples(@ExampleObject(name = "Four digits", value = "{\"guess\": \"1122\"}"))
    record MastermindGuess(
            @Schema(requiredMode = REQUIRED, description = "`length` digits. A JSON number will do too.") @Nullable String guess)
            implements GuessBody {}

    @PostMapping("/solve")
    @Operation(
            summary = "Ask for the best next guess on a board from elsewhere",
            description = "It stores nothing and needs no token.")
    @Fails({Problem.INVALID_GUESS, Problem.CONTRADICTION, Problem.BOARD_TOO_LARGE})
    SolutionView solve(@RequestBody(required = false) @Nullable MastermindPosition body) {
        return coaching.solve(kind, requireNonNullElse(body, MastermindPosition.OPENING));
    }

    @GetMapping("/rules")
    @Operation(summary = "Read the rules and presets")
    MastermindRules rules() {
        return kind.rules();
    }
}
