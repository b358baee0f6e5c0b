package parlour.bench;

import static parlour.bench.Comparison.CONNECTIONS;
import static parlour.bench.Comparison.RESETTLE;
import static parlour.bench.Comparison.WARM_UP;
import static parlour.bench.Comparison.heading;
import static parlour.bench.Comparison.row;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.springframework.web.util.UriComponentsBuilder;
import parlour.testing.AtOnce;
import parlour.testing.PackagedJar;

/** PostgreSQL at a distance: throughput beside the baseline's, two instances beside one, and each operation's round trips. */
record Network(URI server) {
    static void report() throws IOException, InterruptedException, SQLException {
        String url = System.getProperty("postgres");
        if (url == null) {
            System.out.println(
                    "\nThe network was not measured: give -Dpostgres=<JDBC URL of a server on this machine>.");
            return;
        }
        var network = new Network(URI.create(url.substring("jdbc:".length())));
        network.besideTheBaseline();
        network.twoInstances();
    }

    private void besideTheBaseline() throws IOException, InterruptedException, SQLException {
        try (var link = new DelayProxy(port(), 2);
                PackagedJar baseline = Contender.BASELINE.start(
                        emptySchema(link, "baseline"), "--spring.jpa.hibernate.ddl-auto=create");
                PackagedJar service = Contender.PARLOUR.start(emptySchema(link, "near"))) {
            Wrk.Load yardstick = Wrk.single(baseline, CONNECTIONS);
            yardstick.run(WARM_UP);
            Field field = Field.on(service);
            heading("PostgreSQL 2 ms away");
            row("Hangman", WARM_UP, Wrk.single(service, CONNECTIONS), yardstick);
            row(
                    "with tokens",
                    RESETTLE,
                    Wrk.single(service, CONNECTIONS, "hangman", Client.JSON, field.tokens()),
                    yardstick);
            row(
                    "in a challenge",
                    RESETTLE,
                    Wrk.single(service, CONNECTIONS, "hangman", Client.JSON, field.tokens(), field.challenge()),
                    yardstick);
            row("in batches of 64, in moves", RESETTLE, Wrk.bulk(service, CONNECTIONS, "64"), yardstick);
            countRoundTrips(service, link);
        }
    }

    private void twoInstances() throws IOException, InterruptedException, SQLException {
        try (var link = new DelayProxy(port(), 5)) {
            String database = emptySchema(link, "far");
            try (PackagedJar one = Contender.PARLOUR.start(database);
                    PackagedJar other = Contender.PARLOUR.start(database)) {
                Wrk.Load alone = Wrk.single(one, CONNECTIONS);
                heading("PostgreSQL 5 ms away");
                row(
                        "Two instances, against one",
                        2 * WARM_UP,
                        Wrk.together(alone, Wrk.single(other, CONNECTIONS), Wrk::plus),
                        alone);
                freezeOne(one, other);
            }
        }
    }

    /** Stops one instance while it is changing the records of many players, who then each start a game on the other. */
    private static void freezeOne(PackagedJar frozen, PackagedJar other) throws IOException {
        Field field = Field.on(frozen);
        Wrk.Load freeze = seconds -> {
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(seconds - 1));
            new ProcessBuilder("kill", "-STOP", String.valueOf(frozen.pid()))
                    .start()
                    .onExit()
                    .join();
            return null;
        };
        Wrk.together(Wrk.bulk(frozen, CONNECTIONS, "64", field.tokens()), freeze, (load, none) -> load)
                .run(3);
        List<String> players = Files.readAllLines(Path.of(field.tokens()));
        try (var bystander = new Bystander(other)) {
            List<Double> waits = AtOnce.times(players.size(), i -> {
                var wait = new Timings();
                wait.time(
                        () -> new Client(other, players.get(i).split(" ", -1)[1], Client.JSON).post("/hangman", "{}"));
                return wait.median();
            });
            bystander.stop();
            System.out.printf(
                    "%nWith one instance frozen, %d of its %d players waited over 1.5 s, at most %.1f s, and a bystander's p99 was %.0f ms with %d failures.%n",
                    waits.stream().filter(millis -> millis > 1500).count(),
                    players.size(),
                    Collections.max(waits) / 1000,
                    bystander.p99Millis(),
                    bystander.failures());
        }
    }

    private static void countRoundTrips(PackagedJar service, DelayProxy link) {
        String somePlayer = Client.newName();
        new Client(service, null, Client.JSON).signUp(somePlayer);
        var tour = new Tour(service, somePlayer, link::roundTrips);
        IntStream.range(0, 5).forEach(i -> tour.go());
        System.out.println("\n| Operation | Round trips |\n|---|--:|");
        tour.times()
                .forEach((name, ways) -> System.out.printf(
                        "| %s | %.0f |%n", name, ways.get(Tour.Way.JSON).median()));
    }

    /** The setting for a database of its own, reached through the link. */
    private String emptySchema(DelayProxy link, String schema) throws SQLException {
        try (var connection = DriverManager.getConnection("jdbc:" + server);
                var statement = connection.createStatement()) {
            statement.execute("drop schema if exists bench_%1$s cascade; create schema bench_%1$s".formatted(schema));
        }
        return "--spring.datasource.url=jdbc:"
                + UriComponentsBuilder.fromUri(server)
                        .port(link.port())
                        .queryParam("currentSchema", "bench_" + schema)
                        .build();
    }

    private int port() {
        return server.getPort() < 0 ? 5432 : server.getPort();
    }
}
