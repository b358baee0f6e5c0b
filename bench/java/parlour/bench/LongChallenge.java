package parlour.bench;

import java.io.IOException;
import parlour.testing.PackagedJar;

/** Whether a round costs more late in a long challenge, or in a crowded one, on a 256 MB heap. */
final class LongChallenge {

    private static final int ROUNDS = 10_000;
    private static final int PLAYERS = 1_000;
    private static final int ROUNDS_EACH = 5;

    private LongChallenge() {}

    static void report() throws IOException, InterruptedException {
        try (PackagedJar service = Contender.SMALL_HEAP.start()) {
            Client creator = new Client(service, null, Client.JSON).signUp("creator");
            var creation = new Timings();
            String challenge = create(creator, creation);
            int edge = ROUNDS / 20;
            play(creator, challenge, ROUNDS - edge, new Timings());
            for (int i = 0; i < PLAYERS; i++) {
                play(creator.signUp("p" + i), challenge, ROUNDS_EACH, new Timings());
            }
            var again = new Timings();
            // The ends take turns, so that both meet the same compiled code. The start is that of an empty challenge.
            String empty = create(creator, again);
            var first = new Timings();
            var last = new Timings();
            for (int i = 0; i < edge; i++) {
                play(creator, empty, 1, first);
                play(creator, challenge, 1, last);
            }
            var standings = new Timings();
            var csv = new Timings();
            for (int i = 0; i < 21; i++) {
                standings.time(() -> new Client(service, null, Client.JSON).get(challenge));
                csv.time(() -> creator.accepting("text/csv").get(challenge + "/results"));
            }
            System.out.println("\n| Challenge | Median |\n|---|--:|");
            System.out.printf("| Create 10,000 rounds, cold | %.0f ms |%n", creation.median());
            System.out.printf("| The same, later | %.0f ms |%n", again.median());
            System.out.printf("| Next round: the first 500, alone | %.2f ms |%n", first.median());
            System.out.printf(
                    "| Next round: the last 500, after 1,000 others joined | %.2f ms (%.2f times) |%n",
                    last.median(), last.median() / first.median());
            System.out.printf("| Standings of 1,000 | %.0f ms |%n", standings.median());
            System.out.printf("| CSV of 15,000 rows | %.0f ms |%n", csv.median());
        }
    }

    /** The path of a new challenge. */
    private static String create(Client creator, Timings creation) {
        String answer = creation.time(() -> creator.post("/hangman/challenges", "{\"rounds\":" + ROUNDS + "}"));
        return "/hangman/challenges/" + Client.idIn(answer);
    }

    private static void play(Client player, String challenge, int rounds, Timings nextRound) {
        for (int i = 0; i < rounds; i++) {
            String game = Client.idIn(nextRound.time(() -> player.post(challenge + "/games", "{}")));
            player.post("/hangman/" + game + "/give-up", "{}");
        }
    }
}
