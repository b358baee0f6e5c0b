package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.people.account.Play;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

/** A podium stays as it was shown. */
@ExtendWith({RunningParlour.class, InBrowser.class})
class RacePageTest {

    @Test
    void theHostsScreenClosesTheRaceWhenEveryoneHasFinished(Visitor visitor) {
        Api host = Owner.signsUp(visitor, "times-the-race");
        Api winner = Api.newPlayer();
        String race = started(host, List.of("ox"), winner);
        visitor.opens(screenOf(race));

        Play.win(winner, Play.begun(winner.post(race + "/games")), 0);

        visitor.sees(".podium", winner.name() + " wins!");
        Visitor.eventually(
                () -> assertThat(host.get(race).<Boolean>path("closed")).isTrue());
        assertProblem(Api.newPlayer().post(race + "/players"), 409, "challenge-closed");
        visitor.reloads();
        visitor.sees(".podium", winner.name() + " wins!");
    }

    @Test
    void aLateJoinLeavesThePodiumStandingThoughTheHostIsAway(Visitor visitor) {
        Api winner = Api.newPlayer();
        String race = started(Api.newPlayer(), List.of("ox"), winner);
        Play.win(winner, Play.begun(winner.post(race + "/games")), 0);
        visitor.opens(screenOf(race));
        visitor.sees(".podium", winner.name() + " wins!");

        Api latecomer = Api.newPlayer();
        latecomer.post(race + "/players");

        visitor.sees(".lanes", latecomer.name());
        visitor.sees(".podium", winner.name() + " wins!");
    }

    private static String started(Api host, List<String> words, Api... players) {
        String race = Play.begun(host.post("/hangman/challenges", Map.of("words", words, "race", true)));
        for (Api player : players) {
            player.post(race + "/players");
        }
        host.post(race + "/start");
        return race;
    }

    private static String screenOf(String race) {
        return "/hangman/races/" + Play.id(race);
    }
}
