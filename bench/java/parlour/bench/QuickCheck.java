package parlour.bench;

import static parlour.bench.Comparison.CONNECTIONS;
import static parlour.bench.Comparison.WARM_UP;
import static parlour.bench.Comparison.heading;
import static parlour.bench.Comparison.row;
import static parlour.testing.PackagedJar.JAVA;

import java.io.IOException;
import java.util.List;
import parlour.testing.PackagedJar;

/** Shows in about five minutes whether a change has cost single moves or the start. */
final class QuickCheck {
    private QuickCheck() {}

    /** Against the jar that {@code -Dagainst} names, or else the baseline. */
    static void report() throws IOException, InterruptedException {
        String jar = System.getProperty("against");
        Contender other = jar == null ? Contender.BASELINE : new Contender(jar, List.of(JAVA, "-jar", jar));
        ColdStart.report(List.of(other, Contender.PARLOUR));
        try (PackagedJar theirs = other.start();
                PackagedJar ours = Contender.PARLOUR.start()) {
            Wrk.Load yardstick = Wrk.single(theirs, CONNECTIONS);
            yardstick.run(WARM_UP);
            heading("Single moves");
            row("Hangman", WARM_UP, Wrk.single(ours, CONNECTIONS), yardstick);
        }
    }
}
