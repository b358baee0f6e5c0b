package parlour.games.mastermind.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static parlour.games.Refusals.assertRefused;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.platform.problem.Problem;
import parlour.rules.Difficulty;
import parlour.rules.Move;
import parlour.rules.Score;
import parlour.rules.Status;
import parlour.testing.Property;

class MastermindTest {

    @ParameterizedTest
    @CsvSource(textBlock = """
            # guesses at 1234 with three tries, status, remaining
            1111,           PLAYING, 2
            1111 1111,      PLAYING, 1
            1111 1111 1111, LOST,    0
            1234,           WON,     2
            1111 4321 1234, WON,     0
            """)
    void everyValidGuessUsesATryAndTheLastCanWin(String guesses, Status status, int remaining) {
        Mastermind game = play(3, guesses);

        assertThat(game.status()).isEqualTo(status);
        assertThat(game.remaining()).isEqualTo(remaining);
        assertThat(game.turns()).extracting(Turn::guess).containsExactly(guesses.split(" "));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            '',    exactly 4,   guess.wrong-length
            123,   exactly 4,   guess.wrong-length
            12345, exactly 4,   guess.wrong-length
            1237,  1 to 6,      guess.wrong-color
            0123,  1 to 6,      guess.wrong-color
            12a4,  digits only, guess.not-digits
            12 4,  digits only, guess.not-digits
            -123,  digits only, guess.not-digits
            ١٢٣٤,  digits only, guess.not-digits
            """)
    void anInvalidGuessIsToldTheRuleThatItBroke(String guess, String rule, String reason) {
        assertRefused(
                        Problem.INVALID_GUESS,
                        reason,
                        "guess",
                        () -> play(12, "1111").judge(guess))
                .withMessageContaining(rule);
    }

    @Test
    void givingUpLosesWithoutCountingAsAGuess() {
        Mastermind game = play(12, "1111").after(Move.GIVE_UP);

        assertThat(game.status()).isEqualTo(Status.LOST);
        assertThat(game.turns()).containsExactly(new Turn("1111", new Clue(1, 0)));
        assertThat(game.score()).isEqualTo(new Score(1, 1, 0, 1));
    }

    @Test
    void noMoveFollowsTheEnd() {
        assertThatIllegalStateException().isThrownBy(() -> play(12, "1234 1111"));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            1234,           EASY,   12
            1234,           MEDIUM, 24
            1234,           HARD,   36
            1111 2222 1234, MEDIUM, 20
            1111 2222 3333, HARD,   0
            1111,           HARD,   0
            """)
    void harderAndQuickerWinsEarnMore(String guesses, Difficulty difficulty, int points) {
        assertThat(play(3, guesses).points(difficulty)).isEqualTo(points);
    }

    @Test
    void aGameOnAnyBoardEndsAtItsCodeOrItsLastTry() {
        Property.holds(300, random -> {
            int length = random.nextInt(1, 11);
            int colors = random.nextInt(2, 11);
            int tries = random.nextInt(1, 101);
            var board = new Board(length, colors, true);
            var game = new Mastermind(board, board.randomCode(random), tries, List.of());
            int made = 0;
            String guess = "";
            while (made < tries && !guess.equals(game.code())) {
                assertThat(game.status()).isEqualTo(Status.PLAYING);
                guess = board.randomCode(random);
                game = game.after(game.judge(guess));
                made++;
            }

            assertThat(game.status()).isEqualTo(guess.equals(game.code()) ? Status.WON : Status.LOST);
            assertThat(game.remaining()).isEqualTo(tries - made);
        });
    }

    private static Mastermind play(int tries, String guesses) {
        var game = new Mastermind(Board.of(Difficulty.MEDIUM), "1234", tries, List.of());
        for (String guess : guesses.split(" ", -1)) {
            game = game.after(game.judge(guess));
        }
        return game;
    }
}
