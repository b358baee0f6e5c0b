package parlour.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Milliseconds that something took, each time it was done. */
final class Timings {

    private final List<Double> millis = new ArrayList<>();

    <T> T time(Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        since(start);
        return result;
    }

    void since(long startNanos) {
        millis.add((System.nanoTime() - startNanos) / 1e6);
    }

    double median() {
        return median(millis);
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
