package thirdgame;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.challenge.ChallengeOptions;
import parlour.challenge.ChallengeStandings;
import parlour.challenge.ChallengeTerms;
import parlour.challenge.Challenges;
import parlour.challenge.Results;
import parlour.challenge.Rounds;
import parlour.challenge.web.BatchRoutes;
import parlour.challenge.web.ChallengeRoutes;
import parlour.challenge.web.ResultRoutes;
import parlour.daily.Dailies;
import parlour.daily.web.DailyRoutes;
import parlour.kind.CommonOptions;
import parlour.kind.GameKind;
import parlour.live.web.Live;
import parlour.live.web.LiveRoutes;
import parlour.play.Moves;
import parlour.play.NewGames;
import parlour.play.SavedGames;
import parlour.play.web.GameRoutes;
import parlour.play.web.GuessBody;
import parlour.play.web.GuessRoutes;
import parlour.rules.SecretEntry;
import parlour.web.ApiController;
import parlour.web.docs.Examples;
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
        Live live,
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
