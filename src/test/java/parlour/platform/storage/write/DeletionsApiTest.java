package parlour.platform.storage.write;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.start;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.RunningParlour.parlour;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.context.ApplicationListener;
import org.springframework.jdbc.core.JdbcTemplate;
import parlour.people.account.PlayerLeaving;
import parlour.people.group.Club;
import parlour.platform.problem.Problem;
import parlour.platform.storage.Pool;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class DeletionsApiTest {
    private final Club club = Club.create();
    private final Api host = club.host();
    private final Api ada = club.join("Ada");

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGroupWhoseDeletionIsCutShortIsGoneAtOnceAndClearedAwayLater(boolean withHost) {
        start(ada, "hangman");

        whilePlayersLeave(DeletionsApiTest::fail, host, withHost ? "/players/me" : club.path());

        assertProblem(Api.anonymous().get(club.path()), 404, "not-found");
        assertProblem(club.join("Bob", ""), 404, "not-found");
        assertProblem(ada.get("/players/me"), 401, "unauthorized");
        assertThat(storedMembers()).isOne();
        parlour().bean(Deletions.class).resume();
        assertThat(storedMembers()).isZero();
        assertThat(count("player_group where id = ?", UUID.fromString(club.id())))
                .isZero();
        assertThat(count("player where name = ?", host.name())).isEqualTo(withHost ? 0 : 1);
    }

    @Test
    void aPlayerWhoseDeletionIsCutShortIsGoneAtOnceAndTheirNameIsFree() {
        Api player = Api.newPlayer();
        player.put("/players/me/password", Map.of("password", "blue whale tooth"))
                .then()
                .statusCode(204);

        whilePlayersLeave(DeletionsApiTest::fail, player, "/players/me");

        assertProblem(host.get("/players/" + player.name()), 404, "not-found");
        assertProblem(
                Api.anonymous().post("/tokens", Map.of("name", player.name(), "password", "blue whale tooth")),
                401,
                "unauthorized");
        Api namesake = host.signedInBy(Api.anonymous().post("/players", Map.of("name", player.name())));
        parlour().bean(Deletions.class).resume();
        assertThat(count("player where name = ?", player.name())).isOne();
        ok(namesake.get("/players/me"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"self", "group", "host"})
    void whoeverIsBeingClearedAwayCanAddNothing(String deleted) {
        json(club.as("u1").post("/hangman"), 201);
        List<Integer> statuses = new ArrayList<>();
        Runnable write = () -> statuses.add(ada.post("/hangman").statusCode());

        switch (deleted) {
            case "self" -> whilePlayersLeave(write, ada, "/players/me");
            case "host" ->
                whilePlayersLeave(
                        () -> statuses.add(club.as("u1").post("/hangman").statusCode()), host, "/players/me");
            default -> whilePlayersLeave(write, host, club.path());
        }

        assertThat(statuses).isNotEmpty().containsOnly(401);
    }

    @Test
    void aHostCannotActAsAMemberOfAGroupThatIsBeingClearedAway() {
        json(club.as("u1").post("/hangman"), 201);
        List<Integer> statuses = new ArrayList<>();

        whilePlayersLeave(() -> statuses.add(club.as("u1").post("/hangman").statusCode()), host, club.path());

        assertThat(statuses).containsExactly(403);
    }

    private static void fail() {
        throw Problem.UNAVAILABLE.because("storage.busy");
    }

    private static void whilePlayersLeave(Runnable meanwhile, Api caller, String deleted) {
        ApplicationListener<?> listener = ApplicationListener.forPayload(event -> {
            if (event instanceof PlayerLeaving) {
                meanwhile.run();
            }
        });
        parlour().context().addApplicationListener(listener);
        try {
            caller.delete(deleted).then().statusCode(204);
        } finally {
            parlour().context().removeApplicationListener(listener);
        }
    }

    private int storedMembers() {
        return count("player where group_id = ?", UUID.fromString(club.id()));
    }

    private static int count(String rows, Object value) {
        return new JdbcTemplate(parlour().bean(Pool.class))
                .queryForObject("select count(*) from " + rows, Integer.class, value);
    }
}
