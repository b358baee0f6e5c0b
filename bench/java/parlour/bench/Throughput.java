package parlour.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import parlour.testing.PackagedJar;

/** Whole games from many connections, once the compiler has settled. */
final class Throughput {

    private static final int WARM_UP = Integer.getInteger("warmUp", 75);
    private static final int RESETTLE = 30;
    private static final int MEASURE = 15;
    private static final int CONNECTIONS = 32;

    private Throughput() {}

    static void report() throws IOException, InterruptedException {
        System.out.println("\n| Warm | A second | Ratio | p99 | Ratio | Errors |\n|---|--:|--:|--:|--:|--:|");
        Wrk baseline;
        try (PackagedJar service = Contender.BASELINE.start()) {
            baseline = measure(service, CONNECTIONS, WARM_UP);
            print("Baseline", baseline, baseline);
        }
        try (PackagedJar service = Contender.PARLOUR.start()) {
            print("Hangman", measure(service, CONNECTIONS, WARM_UP), baseline);
            print("as text", measure(service, CONNECTIONS, RESETTLE, "hangman", Client.TEXT), baseline);
            print(
                    "with tokens",
                    measure(service, CONNECTIONS, RESETTLE, "hangman", Client.JSON, tokens(service)),
                    baseline);
            print("Mastermind", measure(service, CONNECTIONS, RESETTLE, "mastermind", Client.JSON), baseline);
        }
        try (PackagedJar service = Contender.PARLOUR.with("-Xmx256m").start()) {
            print("Hangman, 256 MB heap", measure(service, CONNECTIONS, WARM_UP), baseline);
            print("and 1,000 connections", measure(service, 1000, 5), baseline);
        }
    }

    private static Wrk measure(PackagedJar service, int connections, int warmUp, String... game) throws IOException {
        Wrk.play(service, connections, warmUp, game);
        return Wrk.play(service, connections, MEASURE, game);
    }

    private static String tokens(PackagedJar service) throws IOException {
        var nobody = new Client(service, null, Client.JSON);
        var lines = IntStream.range(0, 100)
                .mapToObj(i -> "p" + i + " " + nobody.signUp("p" + i).token())
                .toList();
        Path file = Contender.scratch().resolve("tokens");
        return Files.write(file, lines).toString();
    }

    private static void print(String name, Wrk run, Wrk baseline) {
        System.out.printf(
                "| %s | %,.0f | %.2f | %.0f ms | %.2f | %d |%n",
                name,
                run.perSecond(),
                run.perSecond() / baseline.perSecond(),
                run.p99Millis(),
                run.p99Millis() / baseline.p99Millis(),
                run.errors());
    }
}
