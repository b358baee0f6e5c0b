package parlour.rules;

import org.jspecify.annotations.Nullable;

/**
 * A coach's verdict on one guess.
 *
 * @param best what the coach would have played; null if it had no idea
 * @param skill 0 to 100: how the guess compares with the best one, which always scores 100
 * @param luck 0 to 100: how the answer compares with the others that the guess could have had
 */
public record MoveReview(
        String guess,
        int candidatesBefore,
        int candidatesAfter,
        @Nullable String best,
        int skill,
        int luck) {}
