package parlour.bench;

import static parlour.testing.PackagedJar.JAVA;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import parlour.testing.PackagedJar;

/** A service under test, and its command. Rate limits are off; all else is at its default. */
record Contender(String name, List<String> command) {

    static final Contender BASELINE =
            new Contender("Baseline", List.of(JAVA, "-jar", "bench/baseline/target/baseline.jar"));
    static final Contender PARLOUR = new Contender("Parlour", List.of(JAVA, "-jar", "target/parlour.jar"));
    static final Contender SMALL_HEAP =
            new Contender("256 MB heap", List.of(JAVA, "-Xmx256m", "-jar", "target/parlour.jar"));

    static final Contender SLOW_DISK = new Contender(
            "Slow disk", List.of("env", "LD_PRELOAD=target/slow-sync.so", JAVA, "-jar", "target/parlour.jar"));

    /** bench/run prepares its folder. */
    static final Contender FAST_START = new Contender("Fast start", List.of(JAVA, "@target/fast/parlour.args"));

    /** Returns at once. Unless the settings name a database, it starts on a new one. */
    PackagedJar launch(String... settings) throws IOException {
        List<String> all = new ArrayList<>(List.of(settings));
        if (all.isEmpty()) {
            all.add("--parlour.data-dir=" + scratch());
        }
        all.add("--parlour.rate-limit.enabled=false");
        return PackagedJar.run(command, all.toArray(String[]::new));
    }

    /** Returns once it has created a game. */
    PackagedJar start(String... settings) throws IOException, InterruptedException {
        PackagedJar service = launch(settings);
        var client = new Client(service, null, Client.JSON);
        long deadline = System.nanoTime() + 120_000_000_000L;
        while (!client.createsGame()) {
            if (System.nanoTime() > deadline) {
                service.kill();
                throw new IllegalStateException(name + " did not start:\n" + service.log());
            }
            Thread.sleep(25);
        }
        return service;
    }

    static Path scratch() throws IOException {
        return Files.createTempDirectory(Files.createDirectories(Path.of("target/bench")), "run");
    }
}
