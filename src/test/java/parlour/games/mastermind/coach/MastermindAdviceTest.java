package parlour.games.mastermind.coach;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.games.mastermind.engine.Board;
import parlour.games.mastermind.engine.Clue;
import parlour.games.mastermind.engine.Turn;
import parlour.platform.problem.Refusal;
import parlour.rules.Advice;
import parlour.rules.MoveReview;

class MastermindAdviceTest {

    private static final Board CLASSIC = new Board(4, 6, true);
    private static final Board BULLS_AND_COWS = new Board(4, 10, false);
    private static final int POSITIONS = Integer.getInteger("positions", 2);

    private final MastermindCoach coach = new MastermindCoach();

    static Stream<Board> smallBoards() {
        return Games.boardsOfUpTo(1296).stream();
    }

    static Stream<Board> boardsOfFewGuesses() {
        return smallBoards().filter(board -> Games.withRepeats(board).size() <= 625);
    }

    static Stream<Board> tinyBoards() {
        return Games.boardsOfUpTo(36).stream();
    }

    @ParameterizedTest
    @CsvSource({"4, 7, 11228", "4, 6, 5625", "3, 6, 854", "4, 4, 905"})
    void followingTheAdviceTakesTheKnownBestTotal(int length, int colors, int total) {
        assertThat(Games.coachedTotal(new Board(length, colors, true))).isEqualTo(total);
    }

    /** The published 26,274 is the best with guesses that repeat no digit. Here they may, so it can be beaten. */
    @Test
    void bullsAndCowsTakesFewerGuessesThanThePublishedTotal() {
        assertThat(Games.coachedTotal(BULLS_AND_COWS)).isLessThanOrEqualTo(26_255);
    }

    @Test
    void aSearchThatRunsOutGivesItsBestGuessAsUnproven() {
        List<Turn> turns = List.of(new Turn("0123", new Clue(0, 1)), new Turn("1456", new Clue(0, 2)));

        assertThat(coach.advise(BULLS_AND_COWS, turns)).isEqualTo(new Advice("4530", 369, false));
    }

    @Test
    void aProofWeighsGuessesThatRepeatADigitEvenIfTheCodeCannot() {
        List<Turn> turns = Games.turns("0132", "0123");
        List<String> left = Games.fitting(Games.codes(BULLS_AND_COWS), turns);
        var bruteForce = new BruteForce(BULLS_AND_COWS);
        Advice advice = coach.advise(BULLS_AND_COWS, turns);

        assertThat(advice.optimal()).isTrue();
        assertThat(bruteForce.after(left, advice.suggestion())).isEqualTo(bruteForce.best(left));
        assertThat(Games.codes(BULLS_AND_COWS)).doesNotContain(advice.suggestion());
    }

    @ParameterizedTest
    @MethodSource("tinyBoards")
    void aWholeTinyBoardTakesTheTotalThatBruteForceFinds(Board board) {
        assertThat(Games.coachedTotal(board)).isEqualTo(new BruteForce(board).best(Games.codes(board)));
    }

    @ParameterizedTest
    @MethodSource("smallBoards")
    void afterRandomGuessesTheAdviceIsAsGoodAsBruteForce(Board board) {
        var random = new SplittableRandom(7);
        var bruteForce = new BruteForce(board);
        int affordable = Games.withRepeats(board).size() > 3000 ? 7 : Integer.getInteger("candidates", 14);
        for (int position = 0; position < POSITIONS; position++) {
            String code = board.randomCode(random);
            List<String> left = Games.codes(board);
            List<Turn> turns = List.of();
            while (left.size() > affordable) {
                String guess = Games.withRepeats(board).randomCode(random);
                turns = Games.plus(turns, new Turn(guess, Clue.of(code, guess)));
                left = Games.fitting(left, turns);
            }
            Advice advice = coach.advise(board, turns);

            assertThat(advice.candidates()).isEqualTo(left.size());
            assertThat(advice.optimal()).as("%s", turns).isTrue();
            assertThat(bruteForce.after(left, advice.suggestion()))
                    .as("%s", turns)
                    .isEqualTo(bruteForce.best(left));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "4, 7, true",
        "4, 8, false",
        "10, 2, true",
        "6, 3, true",
        "5, 4, true",
        "3, 10, true",
        "3, 10, false",
        "4, 7, false",
        "5, 5, false"
    })
    void theHardestSmallOpeningsAreProven(int length, int colors, boolean repeats) {
        assertThat(coach.advise(new Board(length, colors, repeats), List.of()).optimal())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"4, 10, false", "5, 8, true", "5, 10, true", "10, 3, true", "8, 8, false", "6, 9, false", "6, 6, false"
    })
    void whereProofIsOutOfReachTheAdviceSaysSoAndStillWins(int length, int colors, boolean repeats) {
        var board = new Board(length, colors, repeats);
        String code = board.randomCode(new SplittableRandom(3));
        List<Turn> turns = List.of();
        while (turns.size() < 12 && turns.stream().noneMatch(Turn::correct)) {
            String guess = coach.advise(board, turns).suggestion();
            turns = Games.plus(turns, new Turn(guess, Clue.of(code, guess)));
        }

        assertThat(coach.advise(board, List.of()).optimal()).isFalse();
        assertThat(turns).last().extracting(Turn::guess).isEqualTo(code);
        assertThat(coach.review(board, turns)).extracting(MoveReview::skill).containsOnly(100);
    }

    @Test
    void adviceIsTheSameWhateverWasAskedBeforeAndOnWhicheverThread() {
        var hard = new Board(5, 8, true);
        List<List<Turn>> histories = Stream.of("12345", "88123", "45454", "76181")
                .map(code -> Games.turns(code, "11223", "34456"))
                .flatMap(turns -> Stream.of(turns, turns.subList(0, 1), turns))
                .toList();

        assertThat(histories.parallelStream()
                        .map(turns -> coach.advise(hard, turns))
                        .toList())
                .isEqualTo(histories.stream()
                        .map(turns -> new MastermindCoach().advise(hard, turns))
                        .toList());
    }

    @Test
    void aContradictionSuspectsJustTheRowsWithoutWhichACodeFits() {
        var random = new SplittableRandom(5);
        List<String> codes = Games.codes(CLASSIC);
        List<List<Turn>> contradictions = Stream.generate(() -> Stream.generate(() -> CLASSIC.randomCode(random))
                        .limit(5)
                        .map(guess -> new Turn(guess, Clue.of(CLASSIC.randomCode(random), guess)))
                        .toList())
                .filter(turns -> Games.fitting(codes, turns).isEmpty())
                .limit(40)
                .toList();

        for (List<Turn> turns : contradictions) {
            List<Integer> suspects = IntStream.rangeClosed(1, turns.size())
                    .filter(row -> {
                        var others = new ArrayList<>(turns);
                        others.remove(row - 1);
                        return !Games.fitting(codes, others).isEmpty();
                    })
                    .boxed()
                    .toList();
            assertThatExceptionOfType(Refusal.class)
                    .isThrownBy(() -> coach.solve(CLASSIC, turns))
                    .returns(suspects, Refusal::suspects);
        }
    }

    @ParameterizedTest
    @MethodSource("boardsOfFewGuesses")
    void aBoardKnowsWhichCluesAGuessCanGet(Board board) {
        List<String> guesses = Games.codes(Games.withRepeats(board));
        Set<Clue> given = Games.codes(board).stream()
                .flatMap(code -> guesses.stream().map(guess -> Clue.of(code, guess)))
                .collect(toSet());

        for (int exact = -1; exact <= board.length() + 1; exact++) {
            for (int misplaced = -1; misplaced <= board.length() + 1; misplaced++) {
                var clue = new Clue(exact, misplaced);
                assertThat(board.canGive(clue)).as("%s", clue).isEqualTo(given.contains(clue));
            }
        }
    }

    @Test
    void aBoardOfTooManyCodesIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> coach.advise(new Board(10, 10, true), List.of()));
    }
}
