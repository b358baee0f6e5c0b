package parlour.challenge;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.UUID;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import parlour.coaching.CoachService;
import parlour.problem.Refusal;
import parlour.rules.GameState;
import parlour.rules.Puzzle;

/**
 * The coach's score on a challenge's rounds. Playing 10,000 rounds takes longer than a request should, so each
 * request plays on for a moment from where the last one stopped. The coach always plays alike, so none of it is stored.
 */
final class CoachScores<P extends Puzzle> {

    private static final Duration SLICE = Duration.ofSeconds(2);

    private final Cache<UUID, Totals> progress =
            Caffeine.newBuilder().maximumSize(10_000).build();
    private final CoachService<P> coach;
    private final BiFunction<Challenge, Integer, P> puzzles;

    CoachScores(CoachService<P> coach, BiFunction<Challenge, Integer, P> puzzles) {
        this.coach = coach;
        this.puzzles = puzzles;
    }

    /** Null for a board that the coach does not take. */
    ChallengeView.@Nullable CoachScore of(Challenge challenge) {
        if (coach.tooLarge(puzzles.apply(challenge, 1)).isPresent()) {
            return null;
        }
        long deadline = System.nanoTime() + SLICE.toNanos();
        Totals totals = progress.get(challenge.id(), id -> Totals.ZERO);
        try {
            while (totals.finished() < challenge.rounds() && System.nanoTime() - deadline < 0) {
                GameState end = coach.playAlone(puzzles.apply(challenge, totals.finished() + 1));
                totals =
                        progress.asMap().merge(challenge.id(), totals.plus(end.status(), end.score()), Totals::further);
            }
        } catch (Refusal busy) {
            // The standings are still worth giving, with the rounds that the coach has played so far.
        }
        return new ChallengeView.CoachScore(totals.finished(), totals.won(), totals.guesses(), totals.incorrect());
    }
}
