package parlour.bench;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import parlour.testing.PackagedJar;

/** From launch to the first game, and the ten seconds of load after it. */
final class ColdStart {

    private static final int LAUNCHES = 5;

    private ColdStart() {}

    static void report() throws IOException, InterruptedException {
        report(List.of(Contender.BASELINE, Contender.PARLOUR, Contender.FAST_START));
    }

    /** The ratios are to the first. */
    static void report(List<Contender> contenders) throws IOException, InterruptedException {
        Map<Contender, Timings> launches = new LinkedHashMap<>();
        Map<Contender, Wrk> firstLoad = new HashMap<>();

        for (int round = 1; round <= LAUNCHES; round++) {
            for (Contender contender : contenders) {
                long start = System.nanoTime();
                try (PackagedJar service = contender.start()) {
                    launches.computeIfAbsent(contender, first -> new Timings()).since(start);
                    if (round == LAUNCHES) {
                        firstLoad.put(
                                contender,
                                Wrk.single(service, Comparison.CONNECTIONS).run(10));
                    }
                }
            }
        }
        double baselineStart = launches.get(contenders.getFirst()).median();
        double baselineLoad = firstLoad.get(contenders.getFirst()).perSecond();
        System.out.println("\n| Cold | To first game | Ratio | First 10 s, a second | Ratio |\n|---|--:|--:|--:|--:|");
        launches.forEach((contender, timings) -> {
            double load = firstLoad.get(contender).perSecond();
            System.out.printf(
                    "| %s | %.1f s | %.2f | %,.0f | %.2f |%n",
                    contender.name(),
                    timings.median() / 1000,
                    timings.median() / baselineStart,
                    load,
                    load / baselineLoad);
        });
    }
}
