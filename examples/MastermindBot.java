// Signs up, plays a challenge of Mastermind and prints its score beside the coach's.
//
// Usage: java examples/MastermindBot.java [URL [ROUNDS | CHALLENGE_ID]]

import module java.net.http;

static final HttpClient HTTP = HttpClient.newHttpClient();
static final int GAMES_AT_ONCE = 64;
String url;
String token;

/** The strategy, and the part to improve: any code that fits every clue so far. */
String choose(List<String> candidates) {
    return candidates.get(candidates.size() / 2);
}

void main(String[] args) throws Exception {
    url = args.length > 0 ? args[0].replaceFirst("/+$", "") : "http://localhost:8080";
    String wanted = args.length > 1 ? args[1] : "20";
    String name = "bot-" + Integer.toHexString(new Random().nextInt());
    token = field(call("POST", "/players", "{\"name\": \"" + name + "\"}"), "token");
    String id = wanted.matches("\\d+")
            ? field(call("POST", "/mastermind/challenges", "{\"rounds\": " + wanted + "}"), "id")
            : wanted;
    String challenge = "/mastermind/challenges/" + id;

    int rounds = Integer.parseInt(field(call("GET", challenge, ""), "rounds"));
    String batch = "{\"count\": %s, \"challenge\": \"%s\"}".formatted(GAMES_AT_ONCE, id);
    for (int played = 0; played < rounds; played += GAMES_AT_ONCE) {
        play(games(call("POST", "/mastermind/batch", batch)));
    }

    // The coach plays a long challenge in stretches, one for each time that it is asked.
    String standings;
    do {
        standings = call("GET", challenge, "");
    } while (!field(standings, "coach").equals("null") && score(standings, "coach", "finished") < rounds);
    IO.println("Challenge " + id + ", played as " + name);
    for (String who : List.of("you", "coach")) {
        if (!field(standings, who).equals("null")) {
            double mean = (double) score(standings, who, "guesses") / rounds;
            System.out.printf(
                    "%-5s  won %d of %d, %.3f guesses a round%n", who, score(standings, who, "won"), rounds, mean);
        }
    }
}

/** Plays the games side by side: each request carries one guess for every game that is still open. */
void play(List<String> games) throws Exception {
    List<String> codes = allCodes(games.getFirst());
    Map<String, List<String>> candidates = new HashMap<>();
    games.forEach(game -> candidates.put(field(game, "id"), codes));
    while (!candidates.isEmpty()) {
        var items = new StringJoiner(",", "{\"items\": [", "]}");
        candidates.forEach((id, left) -> items.add("{\"id\": \"%s\", \"guess\": \"%s\", \"key\": \"%s\"}"
                .formatted(id, choose(left), UUID.randomUUID())));
        for (String game : games(call("POST", "/mastermind/guesses", items.toString()))) {
            String row = game.substring(game.lastIndexOf("{\"guess\""));
            String guess = field(row, "guess");
            String clue = field(row, "clue");
            boolean open = field(game, "status").equals("playing");
            candidates.compute(
                    field(game, "id"),
                    (_, left) -> open
                            ? left.stream()
                                    .filter(code -> clue(code, guess).equals(clue))
                                    .toList()
                            : null);
        }
    }
}

List<String> allCodes(String game) {
    var digits = List.of("1234567890"
            .substring(0, Integer.parseInt(field(game, "colors")))
            .split(""));
    List<String> codes = List.of("");
    for (int i = Integer.parseInt(field(game, "length")); i > 0; i--) {
        codes = codes.stream()
                .flatMap(start -> digits.stream().map(start::concat))
                .toList();
    }
    return codes;
}

String clue(String code, String guess) {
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

/** Sends JSON, and waits whenever the service asks for that. */
String call(String method, String path, String json) throws Exception {
    var request = HttpRequest.newBuilder(URI.create(url + path))
            .method(method, HttpRequest.BodyPublishers.ofString(json))
            .header("Content-Type", "application/json")
            .header("Idempotency-Key", UUID.randomUUID().toString());
    if (token != null) {
        request.header("Authorization", "Bearer " + token);
    }
    while (true) {
        var response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
        var wait = response.headers().firstValueAsLong("Retry-After");
        if (response.statusCode() < 300 && !response.body().contains("\"problem\":{")) {
            return response.body();
        } else if (wait.isEmpty()) {
            System.err.println(response.body());
            System.exit(1);
        }
        Thread.sleep(1000 * wait.getAsLong());
    }
}

/** The games in the answer to a batch. */
List<String> games(String batch) {
    return Stream.of(batch.split("(?=\\{\"id\")")).skip(1).toList();
}

int score(String standings, String who, String count) {
    return Integer.parseInt(field(standings.substring(standings.indexOf('"' + who + "\":")), count));
}

/** The first value with this name. It keeps the example to one file; a real bot would use a JSON library. */
String field(String json, String name) {
    return Pattern.compile('"' + name + "\":\"?([^\",}]*)")
            .matcher(json)
            .results()
            .findFirst()
            .orElseThrow()
            .group(1);
}
