// Hangman for chat servers, with one token and no state: a server is a group, a user is a member of it, and a channel
// is the label of a game that the group shares. A won game's points go to its players by the letters that each found.
//
// Usage: PARLOUR_TOKEN=... java examples/ChatBot.java [URL]
// It reads lines such as "chess-club/general ada !guess e", and answers !hangman [seconds], !guess, !top and !end.
// A server's language follows its name, as in "ajedrez:es/general". A moderator's name starts with @, as on IRC.

import static java.nio.charset.StandardCharsets.UTF_8;

import module java.net.http;

static final HttpClient HTTP = HttpClient.newHttpClient();
static final String TOKEN = System.getenv("PARLOUR_TOKEN");
static final String JSON = "application/json";
static final String TEXT = "text/plain";
static final String TEN_MINUTES = "600";
static final Map<String, String> NO_GAME = Map.of(
        "en", "Start a game with !hangman.",
        "es", "Empieza una partida con !hangman.",
        "fr", "Commence une partie avec !hangman.",
        "de", "Beginne ein Spiel mit !hangman.");
String url;
String language;

void main(String[] args) throws Exception {
    if (TOKEN == null) {
        System.err.println("Set PARLOUR_TOKEN. To get one: curl -d name=my-bot localhost:8080/players");
        System.exit(2);
    }
    url = args.length > 0 ? args[0].replaceFirst("/+$", "") : "http://localhost:8080";
    var chat = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    var replies = new PrintStream(System.out, true, UTF_8);
    for (String line = chat.readLine(); line != null; line = chat.readLine()) {
        String[] said = line.strip().split("\\s+", 4);
        String reply;
        try {
            reply = said.length < 3 ? "" : answer(said[0], said[1], said[2], said.length > 3 ? said[3] : "");
        } catch (IOException e) {
            reply = e.getMessage();
        }
        reply.lines().forEach(part -> replies.println(said[0] + " " + part));
    }
}

String answer(String place, String nick, String command, String rest) throws Exception {
    String server = place.split("[:/]", -1)[0];
    String channel = place.replaceFirst(":[^/]*", "");
    String user = nick.replaceFirst("^@", "");
    language = find("^[^/]*:([a-z]+)", place).filter(NO_GAME::containsKey).orElse("en");
    return switch (command) {
        case "!hangman" -> {
            String group = groupOf(server);
            Optional<String> game = gameIn(group, channel);
            String options = "group=%s&label=%s&language=%s&timeLimit=%s"
                    .formatted(group, encode(channel), language, encode(rest.isEmpty() ? TEN_MINUTES : rest));
            yield game.isPresent()
                    ? call("GET", game.get(), "", TEXT, null)
                    : call("POST", "/hangman", options, TEXT, member(group, user));
        }
        case "!guess" -> {
            String group = groupOf(server);
            yield call("POST", needGame(group, channel) + "/guesses", "guess=" + encode(rest), TEXT, member(group, user));
        }
        // With no member named, the bot acts as the group's host, who may end any of its games.
        case "!end" ->
            nick.startsWith("@") ? call("POST", needGame(groupOf(server), channel) + "/give-up", "", TEXT, null) : "";
        case "!top" -> call("GET", "/leaderboards/hangman?group=" + groupOf(server), "", TEXT, null);
        default -> "";
    };
}

/** The path of the game in play, whichever member started it. */
Optional<String> gameIn(String group, String channel) throws Exception {
    String games = call("GET", "/hangman?status=playing&group=" + group + "&label=" + encode(channel), "", JSON, null);
    return find("\"id\":\"(.+?)\"", games).map(id -> "/hangman/" + id);
}

String needGame(String group, String channel) throws Exception {
    return gameIn(group, channel).orElseThrow(() -> new IOException(NO_GAME.get(language)));
}

/** The title is the server's name, encoded so that JSON shows it as it was sent. */
String groupOf(String server) throws Exception {
    String title = encode(server);
    for (Optional<String> query = Optional.of(""); query.isPresent(); ) {
        String page = call("GET", "/groups" + query.get(), "", JSON, null);
        Optional<String> id = find("\"id\":\"([^\"]+)\",\"title\":\"" + Pattern.quote(title) + "\"", page);
        if (id.isPresent()) {
            return id.get();
        }
        query = find("\"nextCursor\":\"(.+?)\"", page).map(cursor -> "?cursor=" + cursor);
    }
    return find("\"id\":\"(.+?)\"", call("POST", "/groups", "title=" + encode(title), JSON, null))
            .orElseThrow();
}

/** A real chat service has an id for each user, which makes a better key because it outlasts a new name. */
String member(String group, String user) throws Exception {
    UUID key = UUID.nameUUIDFromBytes(user.getBytes(UTF_8));
    call("PUT", "/groups/" + group + "/members/" + key, "name=" + encode(user), JSON, null);
    return group + "/" + key;
}

/** A request that gets no answer is sent again with the same key, so it never counts twice. */
String call(String method, String path, String form, String accept, String member) throws Exception {
    var request = HttpRequest.newBuilder(URI.create(url + path))
            .method(method, HttpRequest.BodyPublishers.ofString(form))
            .timeout(Duration.ofSeconds(30))
            .header("Authorization", "Bearer " + TOKEN)
            .header("Content-Type", "application/x-www-form-urlencoded")
            .header("Accept", accept)
            .header("Accept-Language", language)
            .header("Idempotency-Key", UUID.randomUUID().toString());
    if (member != null) {
        request.header("Parlour-Member", member);
    }
    for (int tries = 0; tries < 3; tries++) {
        Thread.sleep(tries * 1000L);
        HttpResponse<String> answer = HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .exceptionally(_ -> null)
                .join();
        if (answer != null && answer.statusCode() < 400) {
            return answer.body();
        }
        if (answer != null && answer.statusCode() < 500) {
            throw new IOException(
                    find("\"detail\":\"(.+?)(?<!\\\\)\"", answer.body()).orElse(answer.body()));
        }
    }
    throw new IOException("Parlour does not answer. Try again later.");
}

Optional<String> find(String pattern, String json) {
    return Pattern.compile(pattern).matcher(json).results().findFirst().map(found -> found.group(1));
}

String encode(String text) {
    return URLEncoder.encode(text, UTF_8);
}
