package parlour.games.hangman.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.games.Refusals.assertRefused;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.platform.problem.Problem;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Secret;

class SecretTest {

    private static final Alphabet ENGLISH = Alphabet.of("en", false);

    @ParameterizedTest
    @ValueSource(strings = {"", "  ", "9000", "?!", "😀", "ـــ", "\u3164", "\u0301"})
    void aSecretNeedsALetter(String word) {
        assertRefused(Problem.INVALID_REQUEST, "word.no-letter", "word", () -> Secret.of(word, ENGLISH))
                .withMessageContaining("at least one letter");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "𐐨", "e\u0301"})
    void aSecretHasAtMostAHundredComposedCodePoints(String letter) {
        assertThat(Secret.of(letter.repeat(100), ENGLISH).letterCount()).isEqualTo(100);
        assertRefused(Problem.INVALID_REQUEST, "word.too-long", "word", () -> Secret.of(letter.repeat(101), ENGLISH))
                .withMessageContaining("100");
    }

    @ParameterizedTest
    @ValueSource(strings = {"detec\u00adtive", "detec\u200btive", "\u200cdetective", "\ufeff detective\u2060"})
    void whatDrawsNothingGetsNoCell(String word) {
        assertThat(Secret.of(word, ENGLISH)).isEqualTo(Secret.of("detective", ENGLISH));
    }

    @ParameterizedTest
    @CsvSource({"שלום, true", "3 قطط, true", "cat, false", "한글, false"})
    void theFirstLetterSetsTheDirection(String word, boolean rightToLeft) {
        assertThat(Secret.of(word, ENGLISH).isRightToLeft()).isEqualTo(rightToLeft);
    }

    @Test
    void straySpacesInAPhraseMakeNoDifference() {
        assertThat(Secret.of(" ice \u00a0 cream ", ENGLISH)).isEqualTo(Secret.of("ice cream", ENGLISH));
    }
}
