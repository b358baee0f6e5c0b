package parlour.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Prints a table in which loads take turns with a yardstick, so that both meet the same noise. */
final class Comparison {
    /** Seconds for a new process to be compiled, and for a new kind of load on a warm one. */
    static final int WARM_UP = Integer.getInteger("warmUp", 75);

    static final int RESETTLE = Integer.getInteger("resettle", 30);
    static final int CONNECTIONS = 32;

    private static final int TURNS = Integer.getInteger("turns", 5);
    private static final int TURN_SECONDS = Integer.getInteger("turn", 4);

    private Comparison() {}

    static void heading(String title) {
        System.out.printf(
                "%n| %s | A second | Against | Ratio | p99 | Ratio | Errors |%n|---|--:|--:|--:|--:|--:|--:|%n", title);
    }

    static void row(String name, int warmUp, Wrk.Load load, Wrk.Load yardstick) throws IOException {
        load.run(warmUp);
        List<Wrk> ours = new ArrayList<>();
        List<Wrk> theirs = new ArrayList<>();
        for (int turn = 0; turn < TURNS; turn++) {
            ours.add(load.run(TURN_SECONDS));
            theirs.add(yardstick.run(TURN_SECONDS));
        }
        Wrk run = Wrk.typical(ours);
        Wrk against = Wrk.typical(theirs);
        System.out.printf(
                "| %s | %,.0f | %,.0f | %.2f | %.0f ms | %.2f | %d |%n",
                name,
                run.perSecond(),
                against.perSecond(),
                run.perSecond() / against.perSecond(),
                run.p99Millis(),
                run.p99Millis() / against.p99Millis(),
                run.errors());
    }
}
