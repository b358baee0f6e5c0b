package parlour.platform.problem;

import org.jspecify.annotations.Nullable;

/** An expected "no" to a request. It is no fault, so it has no stack trace. */
public final class Refusal extends RuntimeException {

    private final Problem problem;
    private final String detail;
    private final transient @Nullable Object game;

    private final @Nullable Long retryAfter;

    Refusal(Problem problem, String detail, @Nullable Object game, @Nullable Long retryAfter) {
        super(detail, null, false, false);
        this.problem = problem;
        this.detail = detail;
        this.game = game;
        this.retryAfter = retryAfter;
    }

    /** The same refusal, showing the game that it is about. */
    public Refusal showing(Object game) {
        return new Refusal(problem, detail, game, retryAfter);
    }

    /** The same refusal, in other words. */
    public Refusal reworded(String newDetail) {
        return new Refusal(problem, newDetail, game, retryAfter);
    }

    /** The same refusal, saying how long to wait. */
    public Refusal retryAfter(long seconds) {
        return new Refusal(problem, detail, game, seconds);
    }

    public @Nullable Long retryAfter() {
        return retryAfter;
    }

    public Problem problem() {
        return problem;
    }

    public String detail() {
        return detail;
    }

    public @Nullable Object game() {
        return game;
    }
}
