package parlour.people.account;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.RunningParlour.parlour;

import io.restassured.response.Response;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import parlour.platform.storage.write.Payer;
import parlour.play.game.SavedGames;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameKinds;
import parlour.testing.Api;
import parlour.testing.Parlour;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Brings games to a chosen end over HTTP. It reads their secrets from inside the application, as no caller can. */
public final class Play {
    /** The start differs between runs, because a PostgreSQL database may outlive one. */
    private static final AtomicInteger MONTHS =
            new AtomicInteger(ThreadLocalRandom.current().nextInt(30_000));

    public static final Caller STRANGER = new Caller("192.0.2.99", null, null, null, false);

    private Play() {}

    public static JsonNode json(Response response, int status) {
        assertThat(response.statusCode()).as(response.asString()).isEqualTo(status);
        return JsonMapper.shared().readTree(response.asByteArray());
    }

    public static JsonNode ok(Response response) {
        return json(response, 200);
    }

    public static List<String> rows(JsonNode items, String... fields) {
        return items.valueStream().map(item -> row(item, fields)).toList();
    }

    /** The named fields, with spaces between. */
    public static String row(JsonNode item, String... fields) {
        return Stream.of(fields)
                .map(item::required)
                .map(value -> value.isString() ? value.asString() : value.toString())
                .collect(joining(" "));
    }

    public static String text(Api caller, String path) {
        return caller.request()
                .accept("text/plain")
                .get(path)
                .then()
                .statusCode(200)
                .extract()
                .asString();
    }

    /** The path of what this answer created. */
    public static String begun(Response response) {
        json(response, 201);
        return response.header("Location");
    }

    public static String start(Api player, String kind) {
        return begun(player.post("/" + kind));
    }

    /** Whom the application takes this caller for. The caller must have a token. */
    public static Player playerOf(Api caller, Parlour application) {
        TokenHolder holder =
                application.bean(TokenHolders.class).of(caller.token()).orElseThrow();
        return caller.member() == null
                ? holder.player()
                : application.bean(MemberLookup.class).actedAsBy(holder, Payer.NOBODY, caller.member());
    }

    /** A request from an address that no limit has seen. */
    public static Caller callerOf(Player player) {
        return new Caller("192.0.2.99", null, player, player, false);
    }

    public static String secret(Api player, String game) {
        Player caller = player.token() == null ? null : playerOf(player, parlour());
        GameKind<?, ?, ?> kind = parlour().bean(GameKinds.class).named(game.split("/", -1)[1]);
        return parlour()
                .bean(SavedGames.class)
                .snapshot(kind, id(game), caller)
                .puzzle()
                .secret();
    }

    public static String id(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Wins after this many wrong guesses, up to three. */
    public static JsonNode win(Api player, String game, int wrong) {
        String secret = secret(player, game);
        String symbols = game.startsWith("/hangman") ? "zqxj" : "1234";
        symbols.chars()
                .mapToObj(symbol -> Character.toString(symbol).repeat(secret.length()))
                .filter(guess -> !guess.equals(secret))
                .limit(wrong)
                .forEach(guess -> ok(player.guess(game, guess)));
        JsonNode end = ok(player.guess(game, secret));
        assertThat(row(end, "status")).isEqualTo("won");
        return end;
    }

    public static JsonNode giveUp(Api player, String game) {
        return ok(player.post(game + "/give-up"));
    }

    public static JsonNode record(Api player, String kind) {
        return ok(player.get("/players/me")).required(kind);
    }

    public static Response daily(Api player, String kind, LocalDate date) {
        return player.post("/" + kind + "/daily", Map.of("date", date.toString()));
    }

    /** Moves the clock to noon on a Monday, with three weeks after it that no other test uses. */
    public static LocalDate goToUnusedMonday() {
        LocalDate monday = LocalDate.of(2100, 1, 1)
                .plusWeeks(4L * MONTHS.incrementAndGet())
                .with(DayOfWeek.MONDAY);
        goTo(monday, "12:00");
        return monday;
    }

    public static void goTo(LocalDate date, String utcTime) {
        parlour().clock().set(date.atTime(LocalTime.parse(utcTime)).toInstant(ZoneOffset.UTC));
    }
}
