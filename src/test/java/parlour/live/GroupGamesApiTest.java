package parlour.live;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;

import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.games.mastermind.MastermindKind;
import parlour.people.group.Club;
import parlour.play.game.SavedGames;
import parlour.testing.Api;
import parlour.testing.Events;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class GroupGamesApiTest {

    private final Club club = Club.create();
    private final Api host = club.host();
    private final Api mary = club.join("Mary Jane");
    private final Api stranger = Api.newPlayer();

    private static String codeOf(String game) {
        return RunningParlour.parlour()
                .bean(SavedGames.class)
                .snapshots(
                        RunningParlour.parlour().bean(MastermindKind.class),
                        List.of(UUID.fromString(game.substring("/mastermind/".length()))))
                .getFirst()
                .puzzle()
                .secret();
    }

    private static Response wonAlone(String game, Api winner) {
        return winner.guess(game, codeOf(game));
    }

    /** Has a member guess wrong, and then this player guess right. */
    private Response won(String game, Api winner) {
        club.as("helper").guess(game, codeOf(game).equals("1111") ? "2222" : "1111");
        return wonAlone(game, winner);
    }

    private List<String> leaders() {
        return host.get("/leaderboards/mastermind?group=" + club.id()).path("items.name");
    }

    @Test
    void onlyTheMembersAndTheHostReachAGroupsGame() {
        String game = mary.newGame("hangman", Map.of("word", "cat", "group", club.id()));

        assertThat(host.guess(game, "c").<String>path("player")).isEqualTo("Mary Jane");
        assertThat(club.as("u1").guess(game, "a").<String>path("group")).isEqualTo(club.id());
        for (Api outsider : List.of(stranger, Club.create().join("Mary Jane"))) {
            assertProblem(outsider.get(game), 403, "not-your-game");
            assertProblem(outsider.guess(game, "t"), 403, "not-your-game");
            assertProblem(outsider.get(game + "/events"), 403, "not-your-game");
            assertProblem(outsider.post("/hangman", Map.of("group", club.id())), 403, "forbidden");
        }
        assertProblem(Api.anonymous().get(game), 401, "unauthorized");
        assertProblem(club.as("u1").post(game + "/give-up"), 403, "not-your-game");
    }

    @Test
    void theHostFindsAndEndsAGameThatAMemberLeftHanging() {
        String game = mary.newGame("hangman", Map.of("group", club.id()));
        mary.newGame("hangman", Map.of());
        mary.newGame("mastermind", Map.of("group", club.id()));
        String hanging = "/hangman?status=playing&group=" + club.id();

        assertThat(host.get(hanging).<List<String>>path("items.player")).containsExactly("Mary Jane");
        assertProblem(mary.get(hanging), 403, "forbidden");
        assertThat(host.post(game + "/give-up").<String>path("status")).isEqualTo("lost");
        assertThat(host.get(hanging).<List<String>>path("items")).isEmpty();
    }

    @Test
    void thoseWhoGuessedShareThePointsOnTheGroupsBoardAlone() {
        int points = won(host.newGame("mastermind", Map.of("group", club.id())), mary)
                .path("points");

        assertThat(points).isPositive();
        assertThat(leaders()).hasSize(2).contains("Mary Jane");
        assertThat(mary.get("/players/me").<Integer>path("mastermind.points")).isEqualTo(points - points / 2);
        assertThat(club.as("helper").get("/players/me").<Map<String, ?>>path("mastermind"))
                .extracting("won", "points")
                .containsExactly(1, points / 2);
    }

    @Test
    void nothingIsEarnedByAPublicPlayerWithOnesOwnSecretOrAfterAdvice() {
        String advised = host.newGame("mastermind", Map.of("shared", true));
        stranger.post(advised + "/advice");
        List<Response> wins = List.of(
                wonAlone(mary.newGame("mastermind", Map.of("group", club.id())), host),
                wonAlone(host.newGame("mastermind", Map.of("shared", true)), stranger),
                won(host.newGame("mastermind", Map.of("group", club.id(), "code", "1234")), mary),
                won(advised, mary));

        assertThat(wins)
                .allSatisfy(win -> assertThat(win.jsonPath().getMap(""))
                        .containsEntry("status", "won")
                        .containsEntry("ranked", false)
                        .containsEntry("points", 0));
        assertThat(leaders()).isEmpty();
        assertThat(List.of(host, stranger))
                .extracting(player -> player.get("/players/me").<Integer>path("mastermind.points"))
                .containsOnly(0);
    }

    @Test
    void aMembersNameAndTheirGroupsIdStayInTheGroup() {
        String open = mary.newGame("hangman", Map.of("word", "cat", "shared", true));
        String closed = mary.newGame("hangman", Map.of("word", "cat", "group", club.id()));
        String watch = "/watch/" + mary.post(closed + "/watch").path("id");
        mary.guess(closed, "cat");
        mary.guess(open, "c");

        assertThat(List.of(
                        stranger.guess(open, "cat"),
                        stranger.guess(open, "x"),
                        stranger.get(open),
                        stranger.get(open + "/moves"),
                        stranger.get(open + "/events"),
                        stranger.get(watch),
                        stranger.get(watch + "/events")))
                .allSatisfy(answer ->
                        assertThat(answer.asString()).contains("(group member)").doesNotContain("Mary", club.id()));
        assertThat(host.get(open + "/events").asString()).contains("Mary Jane");
    }

    @Test
    void aRemovedMemberLosesTheirStream() {
        String game = host.newGame("hangman", Map.of("word", "cat", "group", club.id()));
        try (var events = Events.of(club.as("u1"), game)) {
            events.next();

            host.delete(club.path() + "/members/u1");
            host.guess(game, "c");

            assertThat(events.rest()).isEmpty();
        }
    }
}
