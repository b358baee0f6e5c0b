package parlour.mastermind;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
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
import parlour.live.web.Live;
import parlour.live.web.LiveRoutes;
import parlour.play.Moves;
import parlour.play.NewGames;
import parlour.play.SavedGames;
import parlour.play.web.GameRoutes;
import parlour.play.web.GuessBody;
import parlour.play.web.GuessRoutes;
import parlour.web.ApiController;
import parlour.web.docs.Examples;

@ApiController("/mastermind")
@Tag(name = "Mastermind", description = "Crack the code from its clues")
record MastermindController(
        MastermindKind kind,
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
        implements GameRoutes<MastermindOptions, MastermindView>,
                GuessRoutes<MastermindController.MastermindGuess, MastermindGuessView>,
                BatchRoutes<MastermindOptions, MastermindView>,
                LiveRoutes,
                DailyRoutes<MastermindView>,
                ChallengeRoutes<MastermindOptions, MastermindChallengeOptions, MastermindView>,
                ResultRoutes,
                OverviewRoutes,
                CreatorRoutes,
                CoachRoutes {

    @Examples(@ExampleObject(name = "Four digits", value = "{\"guess\": \"1122\"}"))
    record MastermindGuess(
            @Schema(requiredMode = REQUIRED, description = "`length` digits. A JSON number will do too.") @Nullable String guess)
            implements GuessBody {}

    @GetMapping("/rules")
    @Operation(summary = "Read the rules and presets")
    MastermindRules rules() {
        return kind.rules();
    }
}
