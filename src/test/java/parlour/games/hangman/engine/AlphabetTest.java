package parlour.games.hangman.engine;

import static java.text.Normalizer.Form.NFD;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.games.Refusals.assertRefused;
import static parlour.games.hangman.engine.Notation.game;
import static parlour.games.hangman.engine.Notation.play;

import java.text.Normalizer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.platform.problem.Problem;
import parlour.rules.Status;
import parlour.words.letters.Alphabet;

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
            hi, false, किताब,     क,  कि _ _
            hi, true,  किताब,     क,  कि _ _
            hi, false, किताब,     ा,  _ ता _
            hi, false, किताब,     का, _ _ _
            hi, false, किताब,     आ,  _ _ _
            hi, false, नमस्ते,     त,  _ _ स्ते
            hi, false, बंदर,      ं,  बं _ _
            en, false, बंदर,      ं,  बं _ _
            th, false, ผีเสื้อ,     ผ,  ผี _ _ _
            th, false, ผีเสื้อ,     ี,  ผี _ _ _
            th, false, ผีเสื้อ,     ้,  _ _ สื้ _
            th, false, น้ำตา,     า,  _ _ า
            th, false, น้ำตา,     ำ,  น้ำ _ _
            ko, false, 한글,       ㅎ, 한 _
            ko, true,  한글,       ㅎ, 한 _
            ko, false, 한글,       ㄴ, 한 _
            ko, false, 한국어,     ㄱ, _ 국 _
            ko, false, 사과,       ㅗ, _ 과
            ko, false, 사과,       ㅘ, _ 과
            ko, false, 통닭,       ㄹ, _ 닭
            ko, false, 토끼,       ㄱ, _ _
            ko, false, 하나,       한, _ _
            ja, false, カメラ,     か, カ _ _
            ja, false, めがね,     か, _ が _
            ja, true,  めがね,     か, _ _ _
            ja, false, ケーキ,     ー, _ ー _
            zh, false, 熊猫,       猫, _ 猫
            zh, false, 熊猫,       毛, _ _
            ar, false, أرنب,      ا,  أ _ _ _
            ar, false, باب,       ئ,  _ _ _
            ar, false, باب,       ؤ,  _ _ _
            ar, false, سؤال,      و,  _ ؤ _ _
            ar, false, سؤال,      ا,  _ _ ا _
            ar, false, سؤال,      ؤ,  _ ؤ _ _
            ar, true,  سؤال,      و,  _ _ _ _
            ar, false, طائر,      ي,  _ _ ئ _
            ar, false, وردة,      ؤ,  و _ _ _
            ar, false, تفاحة,     ة,  _ _ _ _ ة
            ar, false, تفاحة,     ت,  ت _ _ _ _
            ar, false, سماء,      ا,  _ _ ا ء
            en, false, سؤال,      و,  _ ؤ _ _
            fa, false, مؤمن,      و,  _ ؤ _ _
            fa, false, مسئله,     ی,  _ _ ئ _ _
            fa, false, رأس,       ا,  _ أ _
            ur, false, بھائی,     ی,  _ _ _ ئ ی
            ar, true,  كَتَب,      ك,  كَ _ _
            he, false, מים,       מ,  מ _ ם
            he, false, שָׁלוֹם,     ש,  שָׁ _ _ _
            fr, false, cœur,     o,  _ œ _ _
            fr, false, cœur,     e,  _ œ _ _
            fr, true,  Œuvé,     e,  Œ _ _ _
            fr, false, cœur,     Œ,  _ œ _ _
            fr, false, coeur,    œ,  _ o e _ _
            fr, false, poule,    œ,  _ _ _ _ _
            en, false, Cæsar,    a,  _ æ _ a _
            da, false, æble,     e,  _ _ _ e
            en, false, ﬁnish,    i,  ﬁ _ i _ _
            de, false, Wasser,   ß,  _ _ _ _ _ _
            de-CH, false, Straße, s, S _ _ _ ß _
            lt, false, knyga,    i,  _ _ _ _ _
            lt, false, knyga,    Y,  _ _ y _ _
            lt, false, ąsa,      a,  _ _ a
            nl, false, ijsje,    ĳ,  i j _ _ _
            nl, false, ijsje,    IJ, i j _ _ _
            nl, false, ĳsje,     j,  ĳ _ j _
            nl, false, jullie,   ĳ,  _ _ _ _ _ _
            cs, false, chach,    ch, c h _ c h
            hu, false, asztalos, sz, _ s z _ _ _ _ _
            uk, false, пʼять,    п,  п ʼ _ _ _
            haw, false, ʻohana,  o,  ʻ o _ _ _ _
            en, false, привет,   П,  п _ _ _ _ _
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
    @CsvSource(quoteCharacter = '"', textBlock = """
            # language, strict accents, word, moves, status, lives lost
            fr, false, cœur,   coeur,    WON,     0
            fr, true,  cœur,   COEUR,    WON,     0
            fr, false, coeur,  cœur,     WON,     0
            fr, false, cœur,   soeur,    PLAYING, 1
            fr, false, œuf,    o e u f,  WON,     0
            fr, true,  été,    ete,      PLAYING, 1
            de, false, Straße, STRASSE,  WON,     0
            de, true,  Straße, STRASSE,  WON,     0
            de, false, Strasse, straße,  WON,     0
            de, false, Käse,   KAESE,    WON,     0
            de, false, Käse,   kase,     WON,     0
            de, false, Käse,   kaefe,    PLAYING, 1
            en, false, best,   reﬆ,      PLAYING, 1
            en, false, ﬁnish,  finish,   WON,     0
            es, false, año,    ano,      PLAYING, 1
            uk, false, пʼять,  п я т ь,  WON,     0
            uk, false, пʼять,  п'ять,    WON,     0
            uk, false, п’ять,  пʼять,    WON,     0
            ru, false, ёлка,   елка,     WON,     0
            ru, true,  ёлка,   елка,     PLAYING, 1
            lt, false, knyga,  kniga,    PLAYING, 1
            lt, false, knyga,  i,        PLAYING, 1
            nl, false, ijsje,  ĳ ij,     PLAYING, 0
            nl, false, ijsje,  ĳsje,     WON,     0
            cs, false, pes,    ch CH,    PLAYING, 1
            ko, false, 한글,    ㅎㅏㄴㄱㅡㄹ, WON,   0
            ko, false, 한글,    ㅎ ㅏ ㄴ ㄹ, WON,    0
            ja, false, カメラ,  かめら,     WON,     0
            ja, false, カメラ,  ｶﾒﾗ,      WON,     0
            el, false, σεισμός, ΣΕΙΣΜΟΣ, WON,     0
            he, false, שָׁלוֹם,   שלום,     WON,     0
            """)
    void theRightWordWinsHoweverItIsTypedAndAWrongOneCostsALife(
            String language, boolean strictAccents, String word, String moves, Status status, int incorrect) {
        Hangman game = play(game(word, Alphabet.of(language, strictAccents), 6), moves);

        assertThat(game.status()).isEqualTo(status);
        assertThat(game.incorrect()).isEqualTo(incorrect);
    }

    @ParameterizedTest
    @CsvSource({"tr, I, ı", "tr, İ, i", "en, I, i", "el, Σ, σ"})
    void aGuessIsListedInItsLanguagesLowerCase(String language, String guess, String listed) {
        assertThat(play(game(guess + guess, Alphabet.of(language, false), 6), guess)
                        .guesses())
                .containsExactly(listed);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            # language, word, guess
            en, cat,    с
            en, cat,    кот
            en, cat,    cаt
            en, cat,    ि
            en, cat,    猫
            ru, кот,    k
            ru, кот,    cat
            en, привет, e
            el, γάτα,   a
            ar, باب,    ב
            ja, カメラ,   猫
            """)
    void aLetterOfAnotherScriptThanTheWordsIsRefused(String language, String word, String guess) {
        Hangman game = game(word, Alphabet.of(language, false), 6);

        assertRefused(Problem.INVALID_GUESS, "guess.other-script", "guess", () -> game.judge(guess));
    }

    @ParameterizedTest
    @CsvSource({"en, cat, ñ", "en, cat, þ", "en, cat, ｚ", "ja, カメラ, ね", "ja, 食べ物, 猫", "en, cat кот, ж", "en, 𝐜𝐚𝐭, z"
    })
    void aWrongLetterOfTheWordsOwnScriptsCostsALife(String language, String word, String guess) {
        assertThat(play(game(word, Alphabet.of(language, false), 6), guess).incorrect())
                .isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "e", "english", "en--US", "x-private", "12", "en US"})
    void whatIsNotALanguageTagIsRefused(String tag) {
        assertRefused(Problem.INVALID_REQUEST, "language.not-a-tag", "language", () -> Alphabet.of(tag, false))
                .withMessageContaining("'language'");
    }

    private static String decomposed(String text) {
        return Normalizer.normalize(text, NFD);
    }
}
