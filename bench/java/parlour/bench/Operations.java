package parlour.bench;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Map;
import parlour.bench.Tour.Way;
import parlour.testing.PackagedJar;

/** The time of each operation with 10,000 games stored, and how much longer it takes with a million. */
final class Operations {

    private static final int LARGE = Integer.getInteger("games", 1_000_000);
    private static final int TOURS = Integer.getInteger("tours", 100);

    private Operations() {}

    static void report() throws IOException, InterruptedException, SQLException {
        compare(null);
        String postgres = System.getProperty("postgres");
        if (postgres == null) {
            System.out.println("\nPostgreSQL was not measured: give -Dpostgres=<JDBC URL>.");
        } else {
            compare(postgres);
        }
    }

    /** The two services take turns, so that they warm up alike and meet the same noise. */
    private static void compare(String server) throws IOException, InterruptedException, SQLException {
        var small = new Population(server, 10_000);
        var large = new Population(server, LARGE);
        small.fill();
        large.fill();
        try (PackagedJar one = Contender.PARLOUR.start(small.setting());
                PackagedJar other = Contender.PARLOUR.start(large.setting())) {
            var onSmall = new Tour(one, small.somePlayer());
            var onLarge = new Tour(other, large.somePlayer());
            for (int i = 0; i < 2 * TOURS; i++) {
                if (i == TOURS) {
                    onSmall.times().clear();
                    onLarge.times().clear();
                }
                onSmall.go();
                onLarge.go();
            }
            System.out.printf("%n| %s games, ms | JSON | Text | MCP | With %,d, times |%n", small.label(), LARGE);
            System.out.println("|---|--:|--:|--:|--:|");
            onSmall.times()
                    .forEach((name, times) -> print(name, times, onLarge.times().get(name)));
        }
    }

    /** The ratio is that of the interface where it is worst. */
    private static void print(String operation, Map<Way, Timings> small, Map<Way, Timings> large) {
        var row = new StringBuilder("| " + operation + " |");
        double worst = 0;
        for (Way way : Way.values()) {
            if (small.containsKey(way)) {
                row.append(" %.1f".formatted(small.get(way).median()));
                worst = Math.max(worst, large.get(way).median() / small.get(way).median());
            }
            row.append(" |");
        }
        System.out.printf("%s %.1f |%n", row, worst);
    }
}
