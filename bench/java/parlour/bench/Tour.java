package parlour.bench;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import parlour.games.mastermind.engine.Board;
import parlour.rules.Difficulty;
import parlour.testing.PackagedJar;

/** Calls every operation of a service through one interface after another, and keeps the times. */
public final class Tour {

    enum Way {
        JSON,
        TEXT,
        MCP
    }

    private final Map<String, Map<Way, Timings>> times = new LinkedHashMap<>();
    private final Random random = new Random(1);
    private final Client nobody;
    private final Client regular;
    private final String somePlayer;
    private final DoubleSupplier meter;
    private Client player;
    private Way way;

    public Tour(PackagedJar service, String somePlayer) {
        this(service, somePlayer, Timings.MILLIS);
    }

    Tour(PackagedJar service, String somePlayer, DoubleSupplier meter) {
        this.meter = meter;
        this.nobody = new Client(service, null, Client.JSON);
        this.regular = nobody.signUp(Client.newName());
        this.somePlayer = somePlayer;
    }

    Map<String, Map<Way, Timings>> times() {
        return times;
    }

    public void go() {
        for (Way each : Way.values()) {
            way = each;
            Client visitor = nobody.accepting(way == Way.TEXT ? Client.TEXT : Client.JSON);
            player = regular.accepting(visitor.accept());
            play("hangman", Character.toString('a' + random.nextInt(26)));
            play("mastermind", Board.of(Difficulty.MEDIUM).randomCode(random));
            if (way != Way.MCP) {
                browse();
            }
            player = way == Way.MCP
                    ? visitor.signUp(Client.newName())
                    : time("Sign up", () -> visitor.signUp(Client.newName()));
            compete();
        }
    }

    private void play(String game, String guess) {
        String id = Client.idIn(call("Start " + game, "POST /" + game, "start_" + game, "", ""));
        String path = "/" + game + "/" + id;
        String which = "\"game\":\"" + game + "\",\"id\":\"" + id + "\"";
        call("Guess, " + game, "POST " + path + "/guesses", "guess", which + ",", "\"guess\":\"" + guess + "\"");
        if (game.equals("hangman")) {
            call("Hint", "POST " + path + "/hints", "hint", "\"id\":\"" + id + "\"", "");
        }
        if (call("See a game", "GET " + path, "get_game", which, "").contains("You won")) {
            return;
        }
        call("Advice, " + game, "POST " + path + "/advice", "get_advice", which, "");
        call("Give up", "POST " + path + "/give-up", "give_up", which, "");
        call("Review, " + game, "GET " + path + "/review", "review_game", which, "");
        call("Rules", "GET /" + game + "/rules", "get_rules", "\"game\":\"" + game + "\"", "");
    }

    private void browse() {
        time("A record", () -> player.get("/players/" + somePlayer));
        time("A page of games", () -> player.get("/hangman"));
        time("Top ten", () -> player.get("/leaderboards/hangman"));
        time("Around a player", () -> player.get("/leaderboards/hangman?around=" + somePlayer));
        time("The catalogue", () -> player.get("/hangman/words"));
    }

    private void compete() {
        String game = "\"game\":\"hangman\"";
        call("Daily puzzle", "POST /hangman/daily", "start_daily", game, "");
        Supplier<String> create = () -> player.post("/hangman/challenges", "{\"rounds\":20}");
        String id = Client.idIn(way == Way.MCP ? create.get() : time("Create 20 rounds", create));
        String path = "/hangman/challenges/" + id;
        String which = game + ",\"challenge\":\"" + id + "\"";
        String first = Client.idIn(call("First round", "POST " + path + "/games", "next_round", which, ""));
        player.post("/hangman/" + first + "/give-up", "{}");
        call("Next round", "POST " + path + "/games", "next_round", which, "");
        call("Standings", "GET " + path, "get_standings", which, "");
        if (way != Way.MCP) {
            time(
                    "Results (text: CSV)",
                    () -> player.accepting(way == Way.TEXT ? "text/csv" : Client.JSON)
                            .get(path + "/results"));
            Client leaver = time("Replace a token", () -> player.withTokenFrom(player.post("/players/me/token", "{}")));
            time("Delete a player", () -> leaver.send("DELETE", "/players/me", null));
        }
    }

    /** A tool takes as arguments what HTTP has in the path, and then the fields of the body. */
    private String call(String operation, String request, String tool, String fromPath, String fields) {
        String method = request.substring(0, request.indexOf(' '));
        String path = request.substring(method.length() + 1);
        return time(
                operation,
                () -> way == Way.MCP
                        ? player.tool(tool, "{" + fromPath + fields + "}")
                        : player.send(method, path, method.equals("GET") ? null : "{" + fields + "}"));
    }

    private <T> T time(String operation, Supplier<T> work) {
        return times.computeIfAbsent(operation, first -> new EnumMap<>(Way.class))
                .computeIfAbsent(way, first -> new Timings(meter))
                .time(work);
    }
}
