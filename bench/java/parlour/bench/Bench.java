package parlour.bench;

import java.util.List;

/** Runs the named parts of the benchmark, or all of them, and prints Markdown tables. See docs/performance.md. */
public final class Bench {

    private Bench() {}

    public static void main(String[] args) throws Exception {
        List<String> parts = args.length == 0 ? List.of("cold", "load", "operations", "challenge") : List.of(args);
        for (String part : parts) {
            switch (part) {
                case "cold" -> ColdStart.report();
                case "load" -> Throughput.report();
                case "operations" -> Operations.report();
                case "challenge" -> LongChallenge.report();
                default -> throw new IllegalArgumentException("The parts are cold, load, operations and challenge");
            }
        }
    }
}
