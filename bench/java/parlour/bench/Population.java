package parlour.bench;

import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import parlour.people.account.Caller;
import parlour.people.account.Play;
import parlour.people.account.Players;
import parlour.people.signin.SignUps;
import parlour.platform.problem.Refusal;
import parlour.play.game.Moves;
import parlour.play.game.NewGames;
import parlour.play.game.SavedGames;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameKinds;
import parlour.rules.kind.GameOptions;
import parlour.testing.Parlour;

/**
 * A database of finished games, ten for each player, made by the real services. It is kept for the next run.
 *
 * @param server the JDBC URL of a PostgreSQL database whose user may create schemas, or null for H2
 */
record Population(String server, int games) {

    private static final int GAMES_EACH = 10;
    private static final String UNLIMITED = "--parlour.rate-limit.enabled=false";
    private static final int PLAYERS_AT_ONCE = 200;

    String label() {
        return "%s, %,d".formatted(server == null ? "H2" : "PostgreSQL", games);
    }

    /** The name of a player in the middle. */
    String somePlayer() {
        return "p" + games / GAMES_EACH / 2;
    }

    String setting() {
        return server == null
                ? "--parlour.data-dir=" + folder()
                : "--spring.datasource.url=" + server + (server.contains("?") ? "&" : "?") + "currentSchema="
                        + schema();
    }

    void fill() throws SQLException {
        execute("create schema if not exists " + schema());
        try (Parlour parlour = server == null
                        ? Parlour.start(folder(), UNLIMITED)
                        : Parlour.start(folder(), UNLIMITED, setting());
                var players = Executors.newFixedThreadPool(PLAYERS_AT_ONCE)) {
            IntStream.range(0, games / GAMES_EACH)
                    .mapToObj(i -> CompletableFuture.runAsync(() -> addPlayer(parlour, "p" + i), players))
                    .toList()
                    .forEach(CompletableFuture::join);
        }
        execute("vacuum analyze");
    }

    private static void addPlayer(Parlour parlour, String name) {
        Players players = parlour.bean(Players.class);
        try {
            parlour.bean(SignUps.class).signUp(name, false, null, null, Play.STRANGER);
        } catch (Refusal takenInAnEarlierRun) {
            return;
        }
        Caller player = Play.callerOf(players.named(name));
        for (int i = 0; i < GAMES_EACH; i += 2) {
            parlour.bean(GameKinds.class).all().forEach(kind -> play(parlour, kind, player));
        }
    }

    /** About two games in three are won, so that the leaderboards have both spread and ties. */
    private static <O extends GameOptions> void play(Parlour parlour, GameKind<O, ?, ?> kind, Caller player) {
        NewGames games = parlour.bean(NewGames.class);
        UUID id = games.create(kind, kind.defaults(), null, player).facts().id();
        if (id.hashCode() % 3 == 0) {
            parlour.bean(Moves.class).giveUp(kind, id.toString(), null, player);
        } else {
            String secret = parlour.bean(SavedGames.class)
                    .snapshot(kind, id.toString(), player.player())
                    .puzzle()
                    .secret();
            parlour.bean(Moves.class).guess(kind, id.toString(), secret, null, player);
        }
    }

    private void execute(String sql) throws SQLException {
        if (server != null) {
            try (var connection = DriverManager.getConnection(server);
                    var statement = connection.createStatement()) {
                statement.execute(sql);
            }
        }
    }

    private Path folder() {
        return Path.of(System.getProperty("populations", "target/bench"), schema());
    }

    private String schema() {
        return "games_" + games;
    }
}
