package parlour.games.mastermind.engine;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClueTest {

    private static final List<String> CLASSIC_CODES = IntStream.rangeClosed(1111, 6666)
            .mapToObj(Integer::toString)
            .filter(code -> code.matches("[1-6]+"))
            .toList();

    @ParameterizedTest
    @CsvSource(textBlock = """
            1234, 1234, ++++
            1234, 1243, ++--
            1234, 3124, +---
            1234, 4123, ----
            1234, 5234, +++
            1234, 5134, ++-
            1234, 5124, +--
            1234, 5123, ---
            1234, 5656, ''
            1234, 1122, +-
            1234, 1111, +
            1234, 2222, +
            1234, 3223, +-
            1234, 1223, ++-
            1221, 2332, --
            1221, 2212, +--
            1221, 2112, ----
            1112, 1222, ++
            1212, 2121, ----
            1112, 2133, +-
            2532, 3523, +--
            0990, 9009, ----
            7, 7, +
            0123456789, 0987654321, ++--------
            """)
    void eachDigitOfTheCodeCountsOnce(String code, String guess, String clue) {
        assertThat(Clue.of(code, guess).symbols()).isEqualTo(clue);
    }

    @Test
    void everyPairOnTheClassicBoardScoresAsCrossingOutPegsDoes() {
        List<String> wrong = new ArrayList<>();
        for (String code : CLASSIC_CODES) {
            for (String guess : CLASSIC_CODES) {
                if (!Clue.of(code, guess).equals(byCrossingOut(code, guess))) {
                    wrong.add(code + " " + guess);
                }
            }
        }

        assertThat(CLASSIC_CODES).hasSize(1296);
        assertThat(wrong).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            # guess, codes for each of 00 01 02 03 04 10 11 12 13 20 21 22 30 40 (exact, misplaced)
            1111, 625 0 0 0 0 500 0 0 0 150 0 0 20 1
            1122, 256 256 96 16 1 256 208 36 0 114 32 4 20 1
            1234, 16 152 312 136 9 108 252 132 8 96 48 6 20 1
            """)
    void anOpeningSplitsTheCodesAsPublished(String guess, String sizes) {
        Map<Clue, Long> parts = CLASSIC_CODES.stream().collect(groupingBy(code -> Clue.of(code, guess), counting()));

        assertThat(Stream.of("00 01 02 03 04 10 11 12 13 20 21 22 30 40".split(" "))
                        .map(pegs -> new Clue(pegs.charAt(0) - '0', pegs.charAt(1) - '0'))
                        .map(clue -> parts.getOrDefault(clue, 0L).toString()))
                .containsExactly(sizes.split(" "));
    }

    @ParameterizedTest
    @CsvSource({"1122, 256", "1122 1344, 44", "1122 1344 3526, 7", "1122 1344 3526 1462, 1"})
    void knuthsGameAgainst3632LeavesThePublishedCounts(String guesses, int left) {
        assertThat(CLASSIC_CODES)
                .filteredOn(code -> Stream.of(guesses.split(" "))
                        .allMatch(guess -> Clue.of(code, guess).equals(Clue.of("3632", guess))))
                .hasSize(left);
    }

    /** As a person scores: cross out the exact pairs, then one peg of the code for each peg left in the guess. */
    private static Clue byCrossingOut(String code, String guess) {
        var codeLeft = new ArrayList<Character>();
        var guessLeft = new ArrayList<Character>();
        for (int i = 0; i < code.length(); i++) {
            if (code.charAt(i) != guess.charAt(i)) {
                codeLeft.add(code.charAt(i));
                guessLeft.add(guess.charAt(i));
            }
        }
        int misplaced = 0;
        for (Character peg : guessLeft) {
            misplaced += codeLeft.remove(peg) ? 1 : 0;
        }
        return new Clue(code.length() - guessLeft.size(), misplaced);
    }
}
