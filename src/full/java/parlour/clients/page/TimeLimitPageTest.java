package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith({RunningParlour.class, InBrowser.class})
class TimeLimitPageTest {
    @ParameterizedTest
    @ValueSource(ints = {-3600, 0, 3600})
    void theClockIsRightWhateverTheDeviceSays(int secondsWrong, Visitor visitor) {
        visitor.opens("/");
        visitor.driver()
                .executeScript("const now = Date.now; Date.now = () => now() + 1000 * arguments[0]", secondsWrong);
        visitor.clicks("Mastermind");
        visitor.taps("[name=timeLimit] [value='600']");
        visitor.clicks("Start");

        assertThat(visitor.reads(".clock")).matches("10:0[01]|9:[345]\\d");
    }

    @Test
    void whenTimeIsUpTheGameEndsByItselfAndTheNextHasTheSameLimit(Visitor visitor) {
        visitor.opens(Api.anonymous().newGame("hangman", Map.of("word", "lamp", "timeLimit", 5)));

        visitor.sees(".ending", "Time is up", "lamp");
        assertThat(visitor.finds(".clock, .ending").getText()).doesNotContain("0:0");
        String first = visitor.path();
        visitor.clicks("Play again");
        Visitor.eventually(() -> assertThat(visitor.path()).isNotEqualTo(first));
        assertThat(Api.anonymous().get(visitor.path()).<Integer>path("timeLimit"))
                .isEqualTo(5);
    }

    @Test
    void aWatcherSeesTheClockToo(Visitor visitor) {
        String game = Api.anonymous().newGame("hangman", Map.of("timeLimit", 7200));
        visitor.opens("/watch/" + Api.anonymous().post(game + "/watch").path("id"));

        visitor.sees(".clock", "1:59:");
        visitor.meetsNoBarrier();
    }
}
