package parlour.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import parlour.testing.PackagedJar;

/** Whole games from many connections, once the compiler has settled. */
record Throughput(PackagedJar baseline) {

    private static final int WARM_UP = Integer.getInteger("warmUp", 75);
    private static final int RESETTLE = 30;
    private static final int TURNS = 5;
    private static final int TURN_SECONDS = 4;
    private static final int CONNECTIONS = 32;

    static void report() throws IOException, InterruptedException {
        System.out.println(
                "\n| Warm | A second | Baseline | Ratio | p99 | Ratio | Errors |\n|---|--:|--:|--:|--:|--:|--:|");
        try (PackagedJar baseline = Contender.BASELINE.start()) {
            Wrk.play(baseline, CONNECTIONS, WARM_UP);
            new Throughput(baseline).compareAll();
        }
    }

    private void compareAll() throws IOException, InterruptedException {
        try (PackagedJar service = Contender.PARLOUR.start()) {
            compare("Hangman", service, CONNECTIONS, WARM_UP);
            compare("as text", service, CONNECTIONS, RESETTLE, "hangman", Client.TEXT);
            compare("with tokens", service, CONNECTIONS, RESETTLE, "hangman", Client.JSON, tokens(service));
            compare("Mastermind", service, CONNECTIONS, RESETTLE, "mastermind", Client.JSON);
        }
        try (PackagedJar service = Contender.SMALL_HEAP.start()) {
            compare("Hangman, 256 MB heap", service, CONNECTIONS, WARM_UP);
            compare("and 1,000 connections", service, 1000, 5);
        }
        for (Contender fast : Contender.fastStarts()) {
            try (PackagedJar service = fast.start()) {
                compare(fast.name(), service, CONNECTIONS, WARM_UP);
            }
        }
    }

    /** The two take turns, so that they meet the same noise. The baseline always plays Hangman on 32 connections. */
    private void compare(String name, PackagedJar service, int connections, int warmUp, String... game)
            throws IOException {
        Wrk.play(service, connections, warmUp, game);
        List<Wrk> ours = new ArrayList<>();
        List<Wrk> theirs = new ArrayList<>();
        for (int turn = 0; turn < TURNS; turn++) {
            ours.add(Wrk.play(service, connections, TURN_SECONDS, game));
            theirs.add(Wrk.play(baseline, CONNECTIONS, TURN_SECONDS));
        }
        print(name, Wrk.typical(ours), Wrk.typical(theirs));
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
                "| %s | %,.0f | %,.0f | %.2f | %.0f ms | %.2f | %d |%n",
                name,
                run.perSecond(),
                baseline.perSecond(),
                run.perSecond() / baseline.perSecond(),
                run.p99Millis(),
                run.p99Millis() / baseline.p99Millis(),
                run.errors());
    }
}
