package parlour.coaching;

import static parlour.problem.Problem.BOARD_TOO_LARGE;
import static parlour.problem.Problem.GAME_NOT_OVER;
import static parlour.problem.Problem.GAME_OVER;
import static parlour.problem.Problem.NOT_FOUND;
import static parlour.problem.Problem.NOT_YOUR_GAME;
import static parlour.problem.Problem.NO_ADVICE;

import io.swagger.v3.oas.annotations.Operation;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import parlour.player.Caller;
import parlour.web.docs.Fails;
import parlour.web.input.NoFields;

public abstract class CoachController {

    private final CoachService<?> coach;

    protected CoachController(CoachService<?> coach) {
        this.coach = coach;
    }

    @PostMapping("/{id}/advice")
    @Operation(
            summary = "Ask the coach for the best next guess",
            description = "The game is no longer ranked after it.")
    @Fails({NOT_FOUND, NOT_YOUR_GAME, GAME_OVER, NO_ADVICE, BOARD_TOO_LARGE})
    public AdviceView advise(
            @PathVariable String id, @RequestBody(required = false) @Nullable NoFields body, @Nullable Caller caller) {
        return coach.advise(id, caller);
    }

    @GetMapping("/{id}/review")
    @Operation(summary = "Have the coach review a finished game")
    @Fails({NOT_FOUND, NOT_YOUR_GAME, GAME_NOT_OVER, BOARD_TOO_LARGE})
    public Review review(@PathVariable String id, @Nullable Caller caller) {
        return coach.review(id, caller);
    }
}
