package parlour.contest.challenge.results;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import parlour.contest.challenge.Challenge;
import parlour.contest.challenge.ChallengeStore;
import parlour.contest.challenge.playing.Totals;
import parlour.platform.problem.Refusal;
import parlour.play.coaching.Coaching;
import parlour.rules.GameState;
import parlour.rules.Puzzle;
import parlour.rules.kind.GameKind;

/**
 * The coach's score on a challenge's rounds. Playing 10,000 rounds takes longer than a request should, so each
 * request plays on for a moment from where the last one stopped. The coach always plays alike, so none of it is stored.
 */
@Component
class CoachScores {
    private static final Duration SLICE = Duration.ofSeconds(2);

    private final Cache<UUID, Totals> progress =
            Caffeine.newBuilder().maximumSize(10_000).build();
    private final Coaching coaching;
    private final ChallengeStore store;

    CoachScores(Coaching coaching, ChallengeStore store) {
        this.coaching = coaching;
        this.store = store;
    }

    /** Null if no coach takes the challenge's puzzles. */
    <P extends Puzzle> @Nullable Totals of(GameKind<?, P, ?> kind, Challenge challenge) {
        if (!coaching.takes(kind, store.puzzle(kind, challenge, 1))) {
            return null;
        }
        long deadline = System.nanoTime() + SLICE.toNanos();
        Totals totals = progress.get(challenge.id(), _ -> Totals.ZERO);
        try {
            while (totals.finished() < challenge.rounds() && System.nanoTime() - deadline < 0) {
                GameState end = coaching.playAlone(kind, store.puzzle(kind, challenge, totals.finished() + 1));
                totals =
                        progress.asMap().merge(challenge.id(), totals.plus(end.status(), end.score()), Totals::further);
            }
        } catch (Refusal _) {
            // The coach is busy. The standings are still worth giving, with the rounds that the coach has played so
            // far.
        }
        return totals;
    }
}
