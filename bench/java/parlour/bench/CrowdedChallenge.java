package parlour.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import parlour.testing.PackagedJar;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a creator's views cost with 1,000 players on 100 rounds, and with a quarter of them, on a 256 MB heap. */
final class CrowdedChallenge {
    private static final int PLAYERS = 1_000;
    private static final int ROUNDS = 100;
    private static final int WARM_UP = 10;
    private static final int READINGS = 21;

    private record View(String name, String path, String type) {}

    private static final List<View> VIEWS = List.of(
            new View("Standings", "", Client.JSON),
            new View("Words, hardest first", "/rounds?order=hardest", Client.JSON),
            new View("The same as CSV", "/rounds?order=hardest", "text/csv"),
            new View("Grid", "/grid", Client.JSON),
            new View("The same as CSV", "/grid", "text/csv"),
            new View("A page of 100 results", "/results", Client.JSON));

    private CrowdedChallenge() {}

    static void report() throws IOException, InterruptedException {
        try (PackagedJar service = Contender.SMALL_HEAP.start()) {
            Client creator = new Client(service, null, Client.JSON).signUp("creator");
            String whole = create(creator);
            String quarter = create(creator);
            IntStream.range(0, PLAYERS).parallel().forEach(i -> {
                Client player = creator.signUp(Client.newName());
                play(player, whole, i);
                if (i % 4 == 0) {
                    play(player, quarter, i);
                }
            });
            System.out.println("\n| View | 250 players | 1,000 players | Ratio |\n|---|--:|--:|--:|");
            VIEWS.forEach(view -> measure(creator.accepting(view.type()), view, quarter, whole));
        }
    }

    private static void measure(Client creator, View view, String quarter, String whole) {
        var few = new Timings();
        var many = new Timings();
        for (int i = -WARM_UP; i < READINGS; i++) {
            (i < 0 ? new Timings() : few).time(() -> creator.get("/hangman/challenges/" + quarter + view.path()));
            (i < 0 ? new Timings() : many).time(() -> creator.get("/hangman/challenges/" + whole + view.path()));
        }
        System.out.printf(
                "| %s | %.0f ms | %.0f ms | %.1f |%n",
                view.name(), few.median(), many.median(), many.median() / few.median());
    }

    private static String create(Client creator) {
        String list =
                IntStream.range(0, ROUNDS).mapToObj(CrowdedChallenge::word).collect(joining("\\n"));
        return Client.idIn(creator.post("/hangman/challenges", "{\"lives\":1,\"list\":\"" + list + "\"}"));
    }

    /** One guess ends each round, and about a third of them are wrong. */
    private static void play(Client player, String challenge, int seed) {
        String batch =
                player.post("/hangman/batch", "{\"count\":%s,\"challenge\":\"%s\"}".formatted(ROUNDS, challenge));
        JsonNode games = JsonMapper.shared().readTree(batch).get("items");
        var random = new Random(seed);
        String guesses = IntStream.range(0, ROUNDS)
                .mapToObj(i -> "{\"id\":%s,\"guess\":\"%s\"}"
                        .formatted(games.get(i).get("id"), random.nextInt(3) == 0 ? "z" : word(i)))
                .collect(joining(","));
        if (player.post("/hangman/guesses", "{\"items\":[" + guesses + "]}").contains("\"game\":null")) {
            throw new IllegalStateException("A guess was refused");
        }
    }

    private static String word(int round) {
        return "word" + (char) ('a' + round / 10) + (char) ('a' + round % 10);
    }
}
