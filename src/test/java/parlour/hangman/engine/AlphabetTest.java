package parlour.hangman.engine;

import static java.text.Normalizer.Form.NFD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static parlour.hangman.engine.Notation.game;
import static parlour.hangman.engine.Notation.play;

import java.text.Normalizer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.rules.InvalidOptionException;

class AlphabetTest {

    @ParameterizedTest
    @CsvSource(textBlock = """
            # language, strict accents, word, guess, progress
            en, false, schön,    o,  _ _ _ ö _
            en, false, Élève,    e,  É _ è _ e
            en, false, eve,      É,  e _ e
            en, true,  Élève,    e,  _ _ _ _ e
            en, true,  Élève,    é,  É _ _ _ _
            en, false, mañana,   n,  _ _ ñ _ n _
            es, false, mañana,   n,  _ _ _ _ n _
            es, false, mañana,   Ñ,  _ _ ñ _ _ _
            es, false, corazón,  o,  _ o _ _ _ ó _
            sv, false, smörgås,  o,  _ _ _ _ _ _ _
            sv, false, smörgås,  Å,  _ _ _ _ _ å _
            cs, false, chata,    h,  _ h _ _ _
            tr, false, Işİıi,    i,  _ _ İ _ i
            tr, false, Işİıi,    I,  I _ _ ı _
            tr, false, Işİıi,    s,  _ _ _ _ _
            tr, false, MİLLÎ,    i,  _ İ _ _ Î
            tr, false, MİLLÎ,    î,  _ İ _ _ Î
            tr, true,  Işİıi,    İ,  _ _ İ _ i
            tr, true,  Işİıi,    ı,  I _ _ ı _
            de, false, Straße,   s,  S _ _ _ _ _
            de, false, Straße,   ß,  _ _ _ _ ß _
            de, true,  STRAẞE,   ß,  _ _ _ _ ẞ _
            de, false, Bär,      a,  _ ä _
            el, false, Σεισμός,  σ,  Σ _ _ σ _ _ ς
            el, true,  Σεισμός,  ς,  Σ _ _ σ _ _ ς
            el, false, Σεισμός,  Ο,  _ _ _ _ _ ό _
            ru, false, йод и,    и,  _ _ _   и
            ko, false, 한국어,     국, _ 국 _
            ko, false, 한국어,     하, _ _ _
            hi, false, किताब,     कि, कि _ _
            hi, false, किताब,     क,  _ _ _
            hi, false, नमस्ते,     स्ते, _ _ स्ते
            ar, false, كتـاب,     ب,  _ _ ـ _ ب
            en, false, 𐐀b𐐨,      𐐨,  𐐀 _ 𐐨
            en, false, a👨‍👩‍👧b,     a,  a 👨‍👩‍👧 _
            en-u-kc-true,        false, Anna,   a, A _ _ a
            en-u-ks-level3,      false, Anná,   a, A _ _ á
            de-u-co-phonebk,     false, Bär,    a, _ ä _
            en-US-POSIX,         false, Anna,   a, A _ _ a
            es_MX,               false, mañana, n, _ _ _ _ n _
            """)
    void lettersAreEqualAsTheLanguageHasItInEitherUnicodeForm(
            String language, boolean strictAccents, String word, String guess, String progress) {
        var alphabet = Alphabet.of(language, strictAccents);

        assertThat(play(game(word, alphabet, 6), guess).progress()).isEqualTo(progress);
        assertThat(play(game(decomposed(word), alphabet, 6), decomposed(guess)).progress())
                .isEqualTo(progress);
    }

    @ParameterizedTest
    @CsvSource({"tr, I, ı", "tr, İ, i", "en, I, i", "el, Σ, σ"})
    void aGuessIsListedInItsLanguagesLowerCase(String language, String guess, String listed) {
        assertThat(play(game("xy", Alphabet.of(language, false), 6), guess).guesses())
                .containsExactly(listed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "e", "english", "en--US", "x-private", "12", "en US"})
    void whatIsNotALanguageTagIsRefused(String tag) {
        assertThatExceptionOfType(InvalidOptionException.class)
                .isThrownBy(() -> Alphabet.of(tag, false))
                .withMessageContaining("'language'");
    }

    private static String decomposed(String text) {
        return Normalizer.normalize(text, NFD);
    }
}
