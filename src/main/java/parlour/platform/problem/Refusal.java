package parlour.platform.problem;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.platform.text.OneOf;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;

/** An expected "no" to a request. It is no fault, so it has no stack trace. Each method that adds to it gives a copy. */
public final class Refusal extends RuntimeException {
    private final Problem problem;
    private final transient Sentence why;
    private final @Nullable String field;
    private final transient @Nullable Object game;
    private final @Nullable Long retryAfter;

    Refusal(Problem problem, Sentence why, @Nullable String field, @Nullable Object game, @Nullable Long retryAfter) {
        super(null, null, false, false);
        this.problem = problem;
        this.why = why;
        this.field = field;
        this.game = game;
        this.retryAfter = retryAfter;
    }

    /** Gives its sentence a value. */
    public Refusal with(String name, Object value) {
        return new Refusal(problem, why.with(name, value), field, game, retryAfter);
    }

    /** Names the input at fault. Its sentence may show that as <code>{field}</code>. */
    public Refusal field(String name) {
        return new Refusal(problem, why, name, game, retryAfter);
    }

    /**
     * Gives its sentence another refusal's as <code>{why}</code>. That one's reason is the value {@code cause} and its
     * values are added, so that a client can word it too.
     */
    public Refusal causedBy(Refusal fault) {
        Map<String, Object> args = new HashMap<>(fault.args());
        args.putAll(why.args());
        return new Refusal(problem, new Sentence(why.key(), args), field, game, retryAfter)
                .with("cause", fault.reason())
                .with("why", fault.detail());
    }

    /** Shows the game that it is about. */
    public Refusal showing(Object game) {
        return new Refusal(problem, why, field, game, retryAfter);
    }

    /** Names the answers, from 1, of which one may be wrong. Its sentence may show them as <code>{suspects}</code>. */
    public Refusal suspecting(List<Integer> numbers) {
        return with("suspects", new OneOf(numbers));
    }

    /** Says how long to wait. */
    public Refusal retryAfter(long seconds) {
        return new Refusal(problem, why, field, game, seconds);
    }

    public Problem problem() {
        return problem;
    }

    /** The key of its sentence, which tells apart the causes of one problem. */
    public String reason() {
        return why.key();
    }

    public Map<String, Object> args() {
        return why.args();
    }

    public @Nullable String field() {
        return field;
    }

    public Sentence detail() {
        return field == null ? why : why.with("field", field);
    }

    public @Nullable Object game() {
        return game;
    }

    /** For a contradiction, the numbers of the answers to look at again. */
    public @Nullable List<Integer> suspects() {
        return why.args().get("suspects") instanceof OneOf(var numbers)
                ? numbers.stream().map(Integer.class::cast).toList()
                : null;
    }

    public @Nullable Long retryAfter() {
        return retryAfter;
    }

    /** For a log or a test. */
    @Override
    public String getMessage() {
        return Phrasebook.english().say(detail());
    }
}
