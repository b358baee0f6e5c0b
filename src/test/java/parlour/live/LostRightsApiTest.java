package parlour.live;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;

import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.people.group.Club;
import parlour.testing.Api;
import parlour.testing.Events;
import parlour.testing.RunningParlour;

/** A stream is for whoever may read the same path without {@code /events}, and only for as long as they may. */
@ExtendWith(RunningParlour.class)
class LostRightsApiTest {
    private final Club club = Club.create();
    private final Api host = club.host();
    private final Api mary = club.join("Mary");
    private final String challenge = "/hangman/challenges/"
            + host.post("/hangman/challenges", Map.of("words", List.of("quartz"), "group", club.id()))
                    .path("id");

    enum Loss {
        SIGNS_OUT,
        IS_LET_BACK_IN,
        IS_REMOVED,
        GROUP_IS_DELETED,
        HOST_IS_DELETED
    }

    private Response bringAbout(Loss loss) {
        String member =
                club.path() + "/members/" + host.get(club.path() + "/members").path("items[0].key");
        return switch (loss) {
            case SIGNS_OUT -> {
                mary.put("/players/me/pin", Map.of("pin", "2580"));
                yield mary.delete("/tokens/current");
            }
            case IS_LET_BACK_IN -> host.post(member + "/token");
            case IS_REMOVED -> host.delete(member);
            case GROUP_IS_DELETED -> host.delete(club.path());
            case HOST_IS_DELETED -> host.delete("/players/me");
        };
    }

    @ParameterizedTest
    @EnumSource
    void aMemberWhoCanNoLongerReadLosesTheirStreams(Loss loss) {
        String game = host.newGame("hangman", Map.of("word", "cat", "group", club.id()));
        try (var standings = Events.of(mary, challenge);
                var moves = Events.of(mary, game)) {
            standings.next();
            moves.next();

            assertThat(bringAbout(loss).statusCode()).isBetween(200, 204);

            assertThat(mary.get(challenge).statusCode()).isEqualTo(401);
            assertThat(standings.rest()).isEmpty();
            assertThat(moves.rest()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCreatorLosesTheStreamOfARoundWithTheChallenge(boolean playGoesOn) {
        String round = "/hangman/" + mary.post(challenge + "/games").path("id");
        try (var events = Events.of(host, round)) {
            events.next();

            host.delete(challenge);
            if (playGoesOn) {
                mary.guess(round, "q");
            }

            assertProblem(host.get(round), 403, "not-your-game");
            assertThat(events.rest()).isEmpty();
        }
    }

    @Test
    void aHostWhoHandsTheGroupOverLosesItsStreams() {
        String game = mary.newGame("hangman", Map.of("word", "cat", "group", club.id()));
        try (var standings = Events.of(host, challenge);
                var moves = Events.of(host, game)) {
            standings.next();
            moves.next();

            host.patch(club.path(), Map.of("host", Api.newPlayer().name()));

            assertProblem(host.get(challenge), 403, "forbidden");
            assertThat(standings.rest()).isEmpty();
            assertThat(moves.rest()).isEmpty();
        }
    }
}
