package parlour.rules;

import parlour.platform.problem.Refusal;

/**
 * A game whose coach also advises on a board from elsewhere, with nothing stored.
 *
 * @param <B> the body of a request, which says what that board shows
 */
public interface Solver<B> {
    Class<B> boardType();

    /** Throws {@link Refusal} if there can be no such board, or the coach does not take it. */
    Solution solve(B board);
}
