package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;
import parlour.people.group.Club;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

/** Games that were left in play, and what becomes of them. */
@ExtendWith({RunningParlour.class, InBrowser.class})
class KeptGamesPageTest {
    @Test
    void signingUpKeepsTheGamesInPlayAndTodaysPuzzlesCount(Visitor visitor) {
        visitor.opens(Api.anonymous().newGame("hangman", Map.of("word", "ox")));
        visitor.opens("/mastermind/daily");
        visitor.types(Secrets.of(visitor.path()), Keys.ENTER);
        visitor.sees(".streak", "Sign up to keep a streak");
        visitor.opens("/hangman/daily");
        String begun = visitor.path();
        visitor.types("q");
        visitor.clicks("Free hint");
        visitor.sees(".tools", "Hint (1 life)");
        String progress = Api.anonymous().get(begun).path("progress");

        var player = new Api(RunningParlour.parlour().url(), "late-signer", visitor.signsUp("late-signer"));
        visitor.opens("/mastermind/daily");
        visitor.sees(".ending", "You won!", "Daily streak: 1 day");
        visitor.opens(begun);
        visitor.sees(".tools", "Hint (1 life)");
        visitor.types(Secrets.of(begun).replaceAll("\\P{L}", ""));
        visitor.sees(".ending", "You won!", "Daily streak: 1 day");
        assertThat(Api.anonymous().get(begun).<String>path("progress")).isEqualTo(progress);
        assertThat(player.get("/hangman").<List<String>>path("items.status")).containsExactly("won");

        visitor.opens("/");
        visitor.clicks("Carry on");
        visitor.hears(".tiles", "blank, blank");
    }

    @Test
    void aHostFindsASharedGameThatWasLeftHangingAndEndsIt(Visitor host) {
        Club club = Club.create();
        String game = club.join("Ines").newGame("hangman", Map.of("group", club.id()));
        host.isSignedInAs(club.host());
        host.opens(club.path());
        host.sees(".hanging", "Begun by Ines");
        host.meetsNoBarrier();

        host.clicks("End it");
        host.clicks("Yes, end it");
        host.sees(".hanging", "Ended");
        assertThat(club.host().get(game).<String>path("status")).isEqualTo("lost");
    }
}
