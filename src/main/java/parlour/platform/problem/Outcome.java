package parlour.platform.problem;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The result of something that may be refused without stopping what it is a part of. One of the two is null. */
public record Outcome<T>(@Nullable T value, @Nullable Refusal refusal) {
    public static <T> Outcome<T> of(T value) {
        return new Outcome<>(value, null);
    }

    public static <T> Outcome<T> refused(Refusal refusal) {
        return new Outcome<>(null, refusal);
    }

    /** The value, or the refusal thrown. */
    public T get() {
        if (refusal != null) {
            throw refusal;
        }
        return requireNonNull(value);
    }

    public <R> Outcome<R> map(Function<T, R> change) {
        return refusal == null ? of(change.apply(get())) : refused(refusal);
    }
}
