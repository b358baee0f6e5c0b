package parlour.mastermind.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.game.engine.MoveReview;
import parlour.mastermind.engine.Board;
import parlour.mastermind.engine.Clue;
import parlour.mastermind.engine.Turn;

class MastermindCoachTest {

    @Test
    void aReviewCountsTheCodesLeftAfterEachGuess() {
        List<Turn> turns = Stream.of("1122", "1344", "3526", "1462", "3632")
                .map(guess -> new Turn(guess, Clue.of("3632", guess)))
                .toList();
        assertThat(new MastermindCoach().review(new Board(4, 6, true), turns))
                .extracting(MoveReview::candidatesAfter)
                .containsExactly(256, 44, 7, 1, 1);
    }
}
