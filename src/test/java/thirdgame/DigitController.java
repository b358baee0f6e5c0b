package thirdgame;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.contest.challenge.playing.Rounds;
import parlour.contest.challenge.results.ChallengeStandings;
import parlour.contest.challenge.results.Results;
import parlour.contest.challenge.setting.ChallengeOptions;
import parlour.contest.challenge.setting.ChallengeTerms;
import parlour.contest.challenge.setting.Challenges;
import parlour.contest.challenge.web.BatchRoutes;
import parlour.contest.challenge.web.ChallengeRoutes;
import parlour.contest.challenge.web.ResultRoutes;
import parlour.live.web.LiveHandlers;
import parlour.live.web.LiveRoutes;
import parlour.platform.web.ApiController;
import parlour.platform.web.docs.Examples;
import parlour.play.daily.Dailies;
import parlour.play.daily.web.DailyRoutes;
import parlour.play.game.Moves;
import parlour.play.game.NewGames;
import parlour.play.game.SavedGames;
import parlour.play.game.web.GameRoutes;
import parlour.play.game.web.GuessBody;
import parlour.play.game.web.GuessRoutes;
import parlour.rules.SecretEntry;
import parlour.rules.kind.CommonOptions;
import parlour.rules.kind.GameKind;
import thirdgame.DigitKind.GuessView;
import thirdgame.DigitKind.Options;
import thirdgame.DigitKind.View;

@ApiController("/digit")
@Tag(name = "Digit")
record DigitController(
        DigitKind kind,
        NewGames newGames,
        Moves moves,
        SavedGames savedGames,
        LiveHandlers live,
        Dailies dailies,
        Challenges challenges,
        Rounds rounds,
        ChallengeStandings standings,
        Results results)
        implements GameRoutes<Options, View>,
                GuessRoutes<DigitController.DigitGuess, GuessView>,
                BatchRoutes<Options, View>,
                LiveRoutes,
                DailyRoutes<View>,
                ChallengeRoutes<Options, DigitController.DigitChallenge, View>,
                ResultRoutes {

    @Examples({})
    record DigitGuess(@Nullable String guess) implements GuessBody {}

    @Examples({})
    record DigitChallenge(
            @JsonUnwrapped ChallengeTerms terms, @Nullable List<String> digits) implements ChallengeOptions<Options> {
        @Override
        public List<Source> sources(GameKind<Options, ?, ?> kind) {
            return List.of(Source.of("digits", digits, SecretEntry::new));
        }

        @Override
        public Options gameOptions(@Nullable String digit) {
            return new Options(digit, CommonOptions.NONE);
        }
    }
}
