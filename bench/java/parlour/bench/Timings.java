package parlour.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** What something took, each time it was done: in milliseconds, or in whatever else a meter counts. */
final class Timings {
    static final DoubleSupplier MILLIS = () -> System.nanoTime() / 1e6;

    private final List<Double> taken = new ArrayList<>();
    private final DoubleSupplier meter;

    Timings() {
        this(MILLIS);
    }

    Timings(DoubleSupplier meter) {
        this.meter = meter;
    }

    <T> T time(Supplier<T> work) {
        double start = meter.getAsDouble();
        T result = work.get();
        taken.add(meter.getAsDouble() - start);
        return result;
    }

    void since(long startNanos) {
        taken.add((System.nanoTime() - startNanos) / 1e6);
    }

    double median() {
        return median(taken);
    }

    double percentile(int percent) {
        return taken.stream().sorted().toList().get(taken.size() * percent / 100);
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
