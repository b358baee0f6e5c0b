package parlour.bench;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the named parts of the benchmark, or all of them, and prints Markdown tables. See docs/performance.md. */
public final class Bench {

    private interface Part {
        void report() throws Exception;
    }

    private Bench() {}

    public static void main(String[] args) throws Exception {
        Map<String, Part> parts = new LinkedHashMap<>();
        parts.put("quick", QuickCheck::report);
        parts.put("cold", ColdStart::report);
        parts.put("load", Throughput::report);
        parts.put("set-ups", Throughput::reportOtherSetUps);
        parts.put("network", Network::report);
        parts.put("floods", Floods::report);
        parts.put("operations", Operations::report);
        parts.put("challenge", LongChallenge::report);
        parts.put("crowd", CrowdedChallenge::report);
        parts.put("race", Race::report);
        parts.put("expiry", Expiry::report);
        parts.put("streams", Streams::report);
        parts.put("far-streams", Streams::reportAcrossInstances);
        Collection<String> chosen = args.length == 0 ? parts.keySet() : List.of(args);
        if (!parts.keySet().containsAll(chosen)) {
            throw new IllegalArgumentException("The parts are " + parts.keySet());
        }
        for (String part : chosen) {
            parts.get(part).report();
        }
    }
}
