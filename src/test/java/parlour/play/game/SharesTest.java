package parlour.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.rules.Move;

class SharesTest {
    /** Players 1 to 3 are members. A move is its player, "?" for a guess or "!" for a hint, and the positions that it showed. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            24 | 1?012 2?3         | {1=18, 2=6}
            22 | 1?01 2? 3?2       | {1=14, 3=8}
            20 | 1?0 2?0123        | {1=5, 2=15}
            20 | 1?0 2!12 3?3      | {1=10, 3=10}
            10 | 1?0 2!1           | {1=10}
            23 | 1? 2? 1? 3?       | {1=7, 2=7, 3=9}
            23 | 1? 9?             | {1=11}
            23 | 9?                | {}
            0  | 1?0               | {}
            """)
    void pointsGoByWhatEachRevealedOrEqually(int points, String moves, String shares) {
        var log = new MoveLog(
                Stream.of(moves.split(" ", -1)).map(SharesTest::line).toList());

        assertThat(new TreeMap<>(Shares.of(points, log, Set.of(1L, 2L, 3L)))).hasToString(shares);
    }

    private static MoveLog.Line line(String move) {
        Move.Kind kind = move.charAt(1) == '?' ? Move.Kind.GUESS : Move.Kind.HINT;
        List<Integer> shown =
                move.substring(2).chars().mapToObj(digit -> digit - '0').toList();
        return new MoveLog.Line(new Move(kind, "x", shown), null, Long.valueOf(move.substring(0, 1)), 0L);
    }
}
