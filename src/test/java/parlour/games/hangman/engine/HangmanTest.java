package parlour.games.hangman.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static parlour.games.Refusals.assertRefused;
import static parlour.games.hangman.engine.Notation.game;
import static parlour.games.hangman.engine.Notation.play;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.platform.problem.Problem;
import parlour.rules.Difficulty;
import parlour.rules.Move.Kind;
import parlour.rules.Status;

class HangmanTest {

    @ParameterizedTest
    @CsvSource(textBlock = """
            # lives, moves,       status, incorrect, progress
            6, a t,               PLAYING, 1, _ _ t _ _ t _ _ _
            6, b z y e w k,       PLAYING, 5, _ e _ e _ _ _ _ e
            6, b z y e w k q,     LOST,    6, detective
            5, b z y e w k,       LOST,    5, detective
            1, z,                 LOST,    1, detective
            1, d e t c i v,       WON,     0, detective
            6, !,                 LOST,    0, detective
            6, z z Z,             PLAYING, 1, _ _ _ _ _ _ _ _ _
            6, ?,                 PLAYING, 0, d _ _ _ _ _ _ _ _
            6, ? ?,               PLAYING, 1, d e _ e _ _ _ _ e
            6, d e ?,             PLAYING, 0, d e t e _ t _ _ e
            1, ? ?,               LOST,    1, detective
            1, ? e t c i ?,       WON,     1, detective
            6, DETECTIVE,         WON,     0, detective
            6, de-tec-tive!,      WON,     0, detective
            6, defective,         PLAYING, 1, _ _ _ _ _ _ _ _ _
            1, defective,         LOST,    1, detective
            """)
    void movesOnDetectiveLeadTo(int lives, String moves, Status status, int incorrect, String progress) {
        Hangman game = play(game("detective", lives), moves);

        assertThat(game.status()).isEqualTo(status);
        assertThat(game.incorrect()).isEqualTo(incorrect);
        assertThat(game.remaining()).isEqualTo(lives - incorrect);
        assertThat(game.progress()).isEqualTo(progress);
    }

    @Test
    void guessesAreListedInOrderInLowerCaseEachOnce() {
        Hangman game = play(game("detective", 6), "Z t z ? Defective T d");

        assertThat(game.guesses()).containsExactly("z", "t", "defective");
        assertThat(game.misses()).containsExactly("z", "defective");
        assertThat(game.hints()).containsExactly("d");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            # word, earlier moves, guess, what it is
            detective, z,         Z,          REPEAT
            detective, e,         É,          REPEAT
            detective, ?,         d,          REPEAT
            detective, defective, DEFECTIVE., REPEAT
            detective, defective, f,          GUESS
            at,        ss,        ß,          REPEAT
            œuf,       o,         e,          GUESS
            a,         b,         b!,         REPEAT
            a,         b!,        b,          REPEAT
            """)
    void onlyTheSameLettersAgainAreARepeat(String word, String earlier, String guess, Kind kind) {
        assertThat(play(game(word, 6), earlier).judge(guess).kind()).isEqualTo(kind);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1", "?", "_", "ab", "e!", "detectives", "123456789", "😀", "\u0301", "ـ"})
    void aGuessThatIsNeitherALetterNorAsLongAsTheWordIsRefused(String guess) {
        assertRefused(
                        Problem.INVALID_GUESS,
                        "guess.not-letter-or-word",
                        "guess",
                        () -> game("detective", 6).judge(guess))
                .withMessageContainingAll("single letter", "9 letters")
                .withMessageNotContaining("detective");
    }

    @Test
    void lettersKeepTheirCase() {
        assertThat(play(game("Capricorn", 6), "c").progress()).isEqualTo("C _ _ _ _ c _ _ _");
    }

    @Test
    void whatIsNotALetterShowsFromTheStart() {
        Hangman game = game("Low-Level 9000", 6);

        assertThat(game.progress()).isEqualTo("_ _ _ - _ _ _ _ _   9 0 0 0");
        assertThat(game.shown())
                .containsExactly(null, null, null, "-", null, null, null, null, null, " ", "9", "0", "0", "0");
        assertThat(play(game, "l o w e v").status()).isEqualTo(Status.WON);
        assertThat(play(game, "lowlevel").progress()).isEqualTo("Low-Level 9000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"! d", "detective d", "z d"})
    void noMoveFollowsTheEnd(String moves) {
        assertThatIllegalStateException().isThrownBy(() -> play(game("detective", 1), moves));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            # moves, difficulty, with a category, points
            detective,       EASY,   false, 12
            detective,       MEDIUM, false, 24
            detective,       HARD,   false, 36
            detective,       HARD,   true,  18
            z z q detective, MEDIUM, false, 20
            ? detective,     MEDIUM, false, 20
            ? ? detective,   MEDIUM, false, 16
            ? ? ? detective, MEDIUM, false, 0
            d e t !,         HARD,   false, 0
            d e t,           HARD,   false, 0
            """)
    void harderAndCleanerWinsEarnMoreAndMostlyHintedOnesNothing(
            String moves, Difficulty difficulty, boolean withCategory, int points) {
        assertThat(play(game("detective", 6), moves).points(difficulty, withCategory))
                .isEqualTo(points);
    }
}
