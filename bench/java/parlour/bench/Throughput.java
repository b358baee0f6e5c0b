package parlour.bench;

import static parlour.bench.Comparison.CONNECTIONS;
import static parlour.bench.Comparison.RESETTLE;
import static parlour.bench.Comparison.WARM_UP;
import static parlour.bench.Comparison.heading;
import static parlour.bench.Comparison.row;

import java.io.IOException;
import parlour.testing.PackagedJar;

/** Whole games on H2 from many connections, once the compiler has settled. */
final class Throughput {
    private static final String BATCH = "64";

    private Throughput() {}

    static void report() throws IOException, InterruptedException {
        try (PackagedJar baseline = Contender.BASELINE.start();
                PackagedJar service = Contender.PARLOUR.start()) {
            Wrk.Load yardstick = Wrk.single(baseline, CONNECTIONS);
            yardstick.run(WARM_UP);
            Field field = Field.on(service);

            heading("Single moves");
            row("Hangman", WARM_UP, Wrk.single(service, CONNECTIONS), yardstick);
            row(
                    "with tokens",
                    RESETTLE,
                    Wrk.single(service, CONNECTIONS, "hangman", Client.JSON, field.tokens()),
                    yardstick);
            row(
                    "in German, against English",
                    RESETTLE,
                    Wrk.single(service, CONNECTIONS, "hangman", Client.JSON + " de"),
                    Wrk.single(service, CONNECTIONS));
            row("as text", RESETTLE, Wrk.single(service, CONNECTIONS, "hangman", Client.TEXT), yardstick);
            row("Mastermind", RESETTLE, Wrk.single(service, CONNECTIONS, "mastermind", Client.JSON), yardstick);
            row("One connection each", 1, Wrk.single(service, 1), Wrk.single(baseline, 1));

            heading("Batches of " + BATCH + ", in moves");
            Wrk.Load bulk = Wrk.bulk(service, CONNECTIONS, BATCH);
            row("Hangman", RESETTLE, bulk, yardstick);
            row("with tokens", RESETTLE, Wrk.bulk(service, CONNECTIONS, BATCH, field.tokens()), yardstick);
            row(
                    "in a challenge",
                    RESETTLE,
                    Wrk.bulk(service, CONNECTIONS, BATCH, field.tokens(), field.challenge()),
                    yardstick);
            row(
                    "One connection's single moves beside them, against alone",
                    1,
                    Wrk.together(Wrk.single(service, 1), bulk, (single, batches) -> single),
                    Wrk.single(service, 1));
        }
    }

    /** The same single moves on other Javas, heaps and disks. */
    static void reportOtherSetUps() throws IOException, InterruptedException {
        try (PackagedJar baseline = Contender.BASELINE.start()) {
            Wrk.Load yardstick = Wrk.single(baseline, CONNECTIONS);
            yardstick.run(WARM_UP);
            heading("Single moves");
            try (PackagedJar service = Contender.SMALL_HEAP.start()) {
                row("256 MB heap", WARM_UP, Wrk.single(service, CONNECTIONS), yardstick);
                row("and 1,000 connections", 5, Wrk.single(service, 1000), yardstick);
            }
            try (PackagedJar service = Contender.SLOW_DISK.start()) {
                row("A sync of 2 ms", WARM_UP, Wrk.single(service, CONNECTIONS), yardstick);
                row("and batches", RESETTLE, Wrk.bulk(service, CONNECTIONS, BATCH), yardstick);
            }
            try (PackagedJar service = Contender.FAST_START.start()) {
                row("Fast start", WARM_UP, Wrk.single(service, CONNECTIONS), yardstick);
            }
        }
    }
}
