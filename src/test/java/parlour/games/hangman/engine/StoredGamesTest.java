package parlour.games.hangman.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.games.hangman.engine.Notation.play;
import static parlour.games.hangman.engine.Notation.pressRightKeys;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.rules.Move;
import parlour.rules.Move.Kind;
import parlour.rules.Status;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Secret;

/** Secrets as release 1.0 cut them, and moves as it judged them. */
class StoredGamesTest {

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {"uk, пʼять, LLLLL, п'ять", "en, detec\u00adtive, LLLLL.LLLL, detective"})
    void aSecretKeepsItsBlanksAndCanBeWonInEveryWay(String language, String text, String shape, String typed) {
        Hangman game = stored(language, text, shape);

        assertThat(game.shown()).hasSize(shape.length());
        assertThat(pressRightKeys(game, game.alphabet().keysFor(game.secret(), 1))
                        .status())
                .isEqualTo(Status.WON);
        assertThat(play(game, typed).status()).isEqualTo(Status.WON);
    }

    @Test
    void aHintFillsABlankThatIsNoLongerALetter() {
        assertThat(play(stored("uk", "пʼять", "LLLLL"), "п ?").progress()).isEqualTo("п ʼ _ _ _");
    }

    @Test
    void aMissStaysAMissButItsLetterCanBeTriedAgain() {
        Hangman game = stored("fr", "cœur", "LLLL", new Move(Kind.GUESS, "o", List.of()));

        assertThat(game.progress()).isEqualTo("_ _ _ _");
        assertThat(play(game, "o o").progress()).isEqualTo("_ œ _ _");
        assertThat(play(game, "o o").incorrect()).isEqualTo(1);
    }

    @Test
    void aHitStaysAHitAndRepeatingItIsFree() {
        Hangman game = play(stored("lt", "knyga", "LLLLL", new Move(Kind.GUESS, "i", List.of(2))), "i");

        assertThat(game.progress()).isEqualTo("_ _ y _ _");
        assertThat(game.incorrect()).isZero();
    }

    private static Hangman stored(String language, String text, String shape, Move... moves) {
        return new Hangman(new Secret(text, shape), new Alphabet(language, false), 6, List.of(moves));
    }
}
