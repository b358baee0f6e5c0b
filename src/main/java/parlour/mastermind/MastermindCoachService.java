package parlour.mastermind;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.springframework.stereotype.Service;
import parlour.coaching.CoachQueue;
import parlour.coaching.CoachService;
import parlour.mastermind.coach.MastermindCoach;
import parlour.mastermind.engine.Mastermind;
import parlour.rules.Advice;
import parlour.rules.Move;
import parlour.rules.MoveReview;

@Service
public class MastermindCoachService extends CoachService<MastermindPuzzle> {

    private final MastermindCoach coach = new MastermindCoach();

    MastermindCoachService(MastermindService games, CoachQueue queue) {
        super(games, queue);
    }

    @Override
    public Optional<String> tooLarge(MastermindPuzzle puzzle) {
        long codes = puzzle.after(List.of()).board().size();
        return codes <= MastermindCoach.MAX_CODES
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT,
                        "This board has %,d codes and the coach takes up to %,d. Use a shorter code or fewer colors.",
                        codes,
                        MastermindCoach.MAX_CODES));
    }

    @Override
    protected Optional<Advice> adviseAfter(MastermindPuzzle puzzle, List<Move> moves) {
        Mastermind game = puzzle.after(moves);
        return Optional.of(coach.advise(game.board(), game.turns()));
    }

    @Override
    protected List<MoveReview> reviewMoves(MastermindPuzzle puzzle, List<Move> moves) {
        Mastermind game = puzzle.after(moves);
        return coach.review(game.board(), game.turns());
    }
}
