package parlour.platform.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import parlour.people.group.Club;
import parlour.platform.storage.postgres.LocalPostgres;
import parlour.testing.AtOnce;
import parlour.testing.PackagedJar;

class TwoInstancesIT {

    private static LocalPostgres postgres;
    private static List<PackagedJar> jars = List.of();
    private static List<Api> both;

    /** Started together on an empty database, so they race to create the schema too. */
    @BeforeAll
    static void start() throws IOException {
        postgres = new LocalPostgres();
        jars = IntStream.range(0, 2)
                .mapToObj(i -> PackagedJar.launch(PackagedJar.SHORT_LIVED, postgres.settings(Api.NO_RATE_LIMIT)))
                .toList();
        both = jars.stream().map(PackagedJar::awaitReady).map(Api::new).toList();
    }

    @AfterAll
    static void stop() throws IOException {
        jars.forEach(PackagedJar::close);
        postgres.close();
    }

    @Test
    void theyTakeTheMovesOfOneGameAtOnceAndCountItOnce() {
        var token = both.get(0).signUp("racer");
        var game = both.get(1).as(token).newGame();

        var statuses = IntStream.range(0, 30)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> both.get(i % 2).as(token).guess(game).status(), job -> new Thread(job).start()))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();

        assertThat(statuses)
                .containsOnly(200, 409)
                .filteredOn(status -> status == 200)
                .hasSize(Api.GUESSES);
        for (var api : both) {
            assertThat(api.as(token).guesses(game)).isEqualTo(Api.GUESSES);
            assertThat(api.as(token).played()).isOne();
        }
    }

    @Test
    void aPlayersRoundsThatStartAndEndAtOnceOnBothAreEachCountedOnce() {
        var token = both.get(0).signUp("agent");
        var ada = both.get(0).as(token);
        String id = ada.post("/mastermind/challenges", "{\"rounds\": 60}")
                .ok()
                .path("id")
                .asString();
        String batch = "{\"count\": %d, \"challenge\": \"" + id + "\"}";
        List<String> games =
                ada.post("/mastermind/batch", batch.formatted(30)).ok().findValuesAsString("id");

        AtOnce.times(40, i -> {
            Api api = both.get(i % 2).as(token);
            return (i < 30
                            ? api.post("/mastermind/" + games.get(i) + "/give-up", "{}")
                            : api.post("/mastermind/batch", batch.formatted(60)))
                    .ok();
        });

        assertThat(ada.get("/mastermind/challenges/" + id)
                        .ok()
                        .at("/standings/0/finished")
                        .asInt())
                .isEqualTo(30);
        assertThat(ada.played()).isEqualTo(30);
        assertThat(ada.get("/players/me").ok().at("/mastermind/unfinished").asInt())
                .isEqualTo(30);
    }

    @Test
    void aReplacedTokenStopsWorkingOnTheOtherAtOnce() {
        var token = both.get(0).signUp("careless");
        assertThat(both.get(1).as(token).get("/players/me").status()).isEqualTo(200);

        both.get(0).as(token).post("/players/me/token", "").ok();

        assertThat(both.get(1).as(token).get("/players/me").status()).isEqualTo(401);
    }

    @Test
    void aMemberWhoIsRenamedOrRemovedIsSoOnTheOtherAtOnce() {
        Club club = Club.hostedBy(new parlour.testing.Api(jars.get(0).uri("").toString(), null, null).signUp());
        var onTheOther = new parlour.testing.Api(
                jars.get(1).uri("").toString(), null, club.host().token(), club.id() + "/u1");
        String game = onTheOther.newGame("hangman", Map.of());

        club.put("u1", "Ada");
        assertThat(onTheOther.get("/players/me").<String>path("name")).isEqualTo("Ada");

        club.host().delete(club.path() + "/members/u1");
        assertThat(onTheOther.get("/players/me").<String>path("name")).isEqualTo("u1");
        assertThat(onTheOther.get(game).statusCode()).isEqualTo(404);
    }

    @Test
    void whileTheDatabaseRestartsTheyAnswer503AndThenRecover() throws IOException {
        var game = both.get(0).newGame();
        both.get(0).guess(game).ok();

        postgres.stop("immediate");
        try {
            for (var api : both) {
                api.get(game).assertUnavailable();
                api.guess(game).assertUnavailable();
                assertThat(api.get("/actuator/health/readiness").status()).isEqualTo(503);
                api.get("/actuator/health/liveness").ok();
            }
        } finally {
            postgres.start();
        }

        for (var api : both) {
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> api.get("/actuator/health/readiness").status() == 200);
            api.guess(game).ok();
        }
        assertThat(both.get(0).guesses(game)).isEqualTo(3);
    }
}
