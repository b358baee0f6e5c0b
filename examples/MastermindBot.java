import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/**
 * Signs up, plays a challenge of Mastermind and prints its score beside the coach's.
 *
 * <p>{@code java examples/MastermindBot.java [URL [ROUNDS | CHALLENGE_ID]]}
 */
public class MastermindBot {

    static final HttpClient HTTP = HttpClient.newHttpClient();
    static String url;
    static String token;

    /** The strategy, and the part to improve: any code that fits every clue so far. */
    static String choose(List<String> candidates) {
        return candidates.get(candidates.size() / 2);
    }

    public static void main(String[] args) throws Exception {
        url = args.length > 0 ? args[0].replaceFirst("/+$", "") : "http://localhost:8080";
        String wanted = args.length > 1 ? args[1] : "20";
        String name = "bot-" + Integer.toHexString(new Random().nextInt());
        token = field(call("POST", "/players", "name=" + name), "token");
        String id = wanted.matches("\\d+")
                ? field(call("POST", "/mastermind/challenges", "rounds=" + wanted), "id")
                : wanted;
        String challenge = "/mastermind/challenges/" + id;

        int rounds = Integer.parseInt(field(call("GET", challenge, ""), "rounds"));
        for (int round = 0; round < rounds; round++) {
            play(call("POST", challenge + "/games", ""));
        }

        // The coach plays a long challenge in stretches, one for each time that it is asked.
        String standings;
        do {
            standings = call("GET", challenge, "");
        } while (!field(standings, "coach").equals("null") && score(standings, "coach", "finished") < rounds);
        System.out.println("Challenge " + id + ", played as " + name);
        for (String who : List.of("you", "coach")) {
            if (!field(standings, who).equals("null")) {
                double mean = (double) score(standings, who, "guesses") / rounds;
                System.out.printf(
                        "%-5s  won %d of %d, %.3f guesses a round%n", who, score(standings, who, "won"), rounds, mean);
            }
        }
    }

    static void play(String game) throws Exception {
        String guesses = "/mastermind/" + field(game, "id") + "/guesses";
        int colors = Integer.parseInt(field(game, "colors"));
        var digits = List.of("1234567890".substring(0, colors).split(""));
        List<String> candidates = List.of("");
        for (int i = Integer.parseInt(field(game, "length")); i > 0; i--) {
            candidates = candidates.stream()
                    .flatMap(start -> digits.stream().map(start::concat))
                    .toList();
        }
        while (field(game, "status").equals("playing")) {
            String guess = choose(candidates);
            game = call("POST", guesses, "guess=" + guess);
            String clue = field(game.substring(game.lastIndexOf("\"clue\"")), "clue");
            candidates = candidates.stream()
                    .filter(code -> clue(code, guess).equals(clue))
                    .toList();
        }
    }

    static String clue(String code, String guess) {
        var unmatched = new StringBuilder(code);
        int exact = 0;
        for (int i = 0; i < code.length(); i++) {
            exact += code.charAt(i) == guess.charAt(i) ? 1 : 0;
            int at = unmatched.indexOf(guess.substring(i, i + 1));
            if (at >= 0) {
                unmatched.deleteCharAt(at);
            }
        }
        return "+".repeat(exact) + "-".repeat(code.length() - unmatched.length() - exact);
    }

    /** Sends a form, and waits whenever the service asks for that. */
    static String call(String method, String path, String form) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(url + path))
                .method(method, HttpRequest.BodyPublishers.ofString(form))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .header("Idempotency-Key", "" + System.nanoTime());
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        while (true) {
            var response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            var wait = response.headers().firstValueAsLong("Retry-After");
            if (response.statusCode() < 300) {
                return response.body();
            } else if (wait.isEmpty()) {
                System.err.println(response.body());
                System.exit(1);
            }
            Thread.sleep(1000 * wait.getAsLong());
        }
    }

    static int score(String standings, String who, String count) {
        return Integer.parseInt(field(standings.substring(standings.indexOf('"' + who + "\":")), count));
    }

    /** The first value with this name. It keeps the example to one file; a real bot would use a JSON library. */
    static String field(String json, String name) {
        return Pattern.compile('"' + name + "\":\"?([^\",}]*)")
                .matcher(json)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
