package parlour.testing;

import java.util.Random;
import java.util.function.Consumer;

/** Checks a rule on many random cases, which are the same on every run. */
public final class Property {

    private Property() {}

    /** Each case draws its values from a generator of its own, so a failure names the seed that repeats it alone. */
    public static void holds(int cases, Consumer<Random> check) {
        // Not 1, 2, 3: neighbouring seeds begin with similar values.
        for (long seed : new Random(1).longs(cases).toArray()) {
            try {
                check.accept(new Random(seed));
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError("With new Random(%dL): %s".formatted(seed, failure), failure);
            }
        }
    }
}
