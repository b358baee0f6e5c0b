package parlour.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import parlour.testing.PackagedJar;

/** A jar under test, and how it is launched. Rate limits are off; all else is at its default. */
record Contender(String name, Path jar, List<String> jvmOptions) {

    static final Contender BASELINE =
            new Contender("Baseline", Path.of("bench/baseline/target/baseline.jar"), List.of());
    static final Contender PARLOUR = new Contender("Parlour", Path.of("target/parlour.jar"), List.of());
    static final Contender FAST_PATH = new Contender(
            "Parlour, class-data archive",
            Path.of("target/fast/parlour.jar"),
            List.of("-XX:SharedArchiveFile=target/fast/parlour.jsa"));

    Contender with(String jvmOption) {
        return new Contender(
                name,
                jar,
                Stream.concat(jvmOptions.stream(), Stream.of(jvmOption)).toList());
    }

    /** Returns at once. Unless the settings name a database, it starts on a new one. */
    PackagedJar launch(String... settings) throws IOException {
        List<String> all = new ArrayList<>(List.of(settings));
        if (all.isEmpty()) {
            all.add("--parlour.data-dir=" + scratch());
        }
        all.add("--parlour.rate-limit.enabled=false");
        return PackagedJar.launch(jar, jvmOptions, all.toArray(String[]::new));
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
