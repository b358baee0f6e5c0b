package parlour.games.hangman.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.games.hangman.engine.Notation.game;
import static parlour.games.hangman.engine.Notation.pressRightKeys;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.rules.Status;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Characters;
import parlour.words.letters.Secret;

class KeyboardTest {

    @ParameterizedTest
    @CsvSource(textBlock = """
            en,    false, abcdefghijklmnopqrstuvwxyz
            en,    true,  abcdefghijklmnopqrstuvwxyz
            es,    false, abcdefghijklmnñopqrstuvwxyz
            es,    true,  aábcdeéfghiíjklmnñoópqrstuúüvwxyz
            fr,    false, abcdefghijklmnopqrstuvwxyz
            de,    false, abcdefghijklmnopqrsßtuvwxyz
            de-CH, false, abcdefghijklmnopqrstuvwxyz
            lt,    false, aąbcčdeęėfghiįyjklmnoprsštuųūvzž
            uz,    false, abdefghijklmnopqrstuvxyzc
            el,    false, αβγδεζηθικλμνξοπρστυφχψω
            uk,    false, абвгґдеєжзиіїйклмнопрстуфхцчшщьюя
            ar,    false, آابتةثجحخدذرزسشصضطظعغفقكلمنهوي
            he,    false, אבגדהוזחטיכלמנסעפצקרשת
            iw,    false, אבגדהוזחטיכלמנסעפצקרשת
            ko,    false, ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ
            tlh,   false, abcdefghijklmnopqrstuvwxyz
            """)
    void aLanguageHasItsOwnKeys(String language, boolean strictAccents, String keys) {
        assertThat(Alphabet.of(language, strictAccents).keys())
                .containsExactlyInAnyOrderElementsOf(Characters.of(keys))
                .isSortedAccordingTo(Alphabet.of(language, true).spelling().order());
    }

    @Test
    void aWordInAnotherScriptGetsThatScriptsWholeAlphabetAndNoOther() {
        assertThat(String.join("", keysFor("en", false, "привет", 1))).isEqualTo("абвгдежзийклмнопрстуфхцчшщъыьэюя");
        assertThat(keysFor("ru", false, "cat", 1))
                .isEqualTo(Alphabet.of("en", false).keys());
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            # language, strict accents, word, the letter that the alphabet lacks, fewest keys
            en, false, þorn,   þ, 30
            en, true,  café,   é, 38
            en, false, їжак,   ї, 44
            lt, false, watas,  w, 36
            zh, false, 熊猫,    熊, 36
            zh, false, 饕餮,    饕, 36
            ja, false, 食べ物,  食, 60
            am, false, ውሻ,    ሻ, 36
            """)
    void aLetterOutsideTheAlphabetIsHiddenAmongOthers(
            String language, boolean strictAccents, String word, String letter, int fewest) {
        List<String> keys = keysFor(language, strictAccents, word, 7);

        assertThat(keys)
                .contains(letter)
                .doesNotHaveDuplicates()
                .hasSizeBetween(fewest, 100)
                .isEqualTo(keysFor(language, strictAccents, word, 7));
        assertThat(pressRightKeys(game(word, Alphabet.of(language, strictAccents), 1), keys)
                        .status())
                .isEqualTo(Status.WON);
    }

    @Test
    void theOtherKeysFollowFromTheSeedAndNotFromTheWord() {
        assertThat(keysFor("zh", false, "熊猫", 1)).isNotEqualTo(keysFor("zh", false, "熊猫", 2));
    }

    private static List<String> keysFor(String language, boolean strictAccents, String word, long seed) {
        var alphabet = Alphabet.of(language, strictAccents);
        return alphabet.keysFor(Secret.of(word, alphabet), seed);
    }
}
