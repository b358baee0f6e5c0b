package parlour.play.coaching.web;

import io.swagger.v3.oas.annotations.Operation;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import parlour.people.account.GuestsMay;
import parlour.people.account.OperatorAsHost;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.platform.web.docs.Fails;
import parlour.platform.web.input.NoFields;
import parlour.play.coaching.AdviceView;
import parlour.play.coaching.Coaching;
import parlour.play.coaching.Review;
import parlour.rules.kind.GameKind;

/** Advice and reviews, for a game that has a coach. */
public interface CoachRoutes {
    GameKind<?, ?, ?> kind();

    Coaching coaching();

    @PostMapping("/{id}/advice")
    @Operation(
            summary = "Ask the coach for the best next guess",
            description = "The game is no longer ranked after it.")
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME, Problem.GAME_OVER, Problem.NO_ADVICE, Problem.BOARD_TOO_LARGE})
    default AdviceView advise(
            @PathVariable String id, @RequestBody(required = false) @Nullable NoFields body, @Nullable Player player) {
        return coaching().advise(kind(), id, player);
    }

    @GetMapping("/{id}/review")
    @OperatorAsHost
    @GuestsMay
    @Operation(summary = "Have the coach review a finished game")
    @Fails({Problem.NOT_FOUND, Problem.NOT_YOUR_GAME, Problem.GAME_NOT_OVER, Problem.BOARD_TOO_LARGE})
    default Review review(@PathVariable String id, @Nullable Player player) {
        return coaching().review(kind(), id, player);
    }
}
