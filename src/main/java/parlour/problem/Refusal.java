package parlour.problem;

import org.jspecify.annotations.Nullable;

/** An expected "no" to a request. It is thrown before anything is changed, so it needs no rollback or stack trace. */
public final class Refusal extends RuntimeException {

    private final Problem problem;
    private final String detail;
    private final transient @Nullable Object game;

    Refusal(Problem problem, String detail, @Nullable Object game) {
        super(detail, null, false, false);
        this.problem = problem;
        this.detail = detail;
        this.game = game;
    }

    /** The same refusal, showing the game that it is about. */
    public Refusal showing(Object game) {
        return new Refusal(problem, detail, game);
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
