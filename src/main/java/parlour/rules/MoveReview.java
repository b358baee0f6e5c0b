package parlour.rules;

/**
 * A coach's verdict on one guess.
 *
 * @param skill 0 to 100: how the guess compares with the best one, which always scores 100
 * @param luck 0 to 100: how the answer compares with the others that the guess could have had
 */
public record MoveReview(String guess, int candidatesBefore, int candidatesAfter, String best, int skill, int luck) {}
