package parlour.clients.page;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.people.group.Club;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith({RunningParlour.class, InBrowser.class})
class BoardsPageTest {
    @Test
    void aWeekLaterTheWinnerIsUnderLastWeek(Visitor visitor) {
        Api pupil = Club.create().join("Ines");
        wins(pupil);
        RunningParlour.parlour().clock().set(Instant.now().plus(Duration.ofDays(7)));
        visitor.isSignedInAs(pupil);

        visitor.opens("/leaderboards/hangman/week");
        visitor.sees(".ranking", "No ranked wins yet");
        visitor.clicks("Last week");
        visitor.sees(".you", "Ines (you)");
        visitor.meetsNoBarrier();
    }

    @Test
    void aGroupsBoardFollowsItsMembersWithNoReload(Visitor visitor) {
        Club club = Club.create();
        Api pupil = club.join("Ines");
        visitor.isSignedInAs(club.host());
        visitor.opens(club.path());
        visitor.sees(".ranking", "No ranked wins yet");

        wins(pupil);
        visitor.sees(".ranking", "Ines");
    }

    private static void wins(Api player) {
        String game = player.newGame("hangman", Map.of());
        player.guess(game, Secrets.of(game)).then().statusCode(200);
    }
}
