package parlour.games.hangman.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.games.hangman.engine.Notation.game;
import static parlour.games.hangman.engine.Notation.play;
import static parlour.games.hangman.engine.Notation.pressRightKeys;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.util.ULocale;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.core.io.ClassPathResource;
import parlour.rules.Status;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Characters;

/** The names of some sixty animals in each of forty languages (nouns/NOTICE.txt). */
class RealNounsTest {

    /**
     * The letters that a key stands for besides itself with any accent. They are written out here so that the test
     * owes nothing to the collation that the engine goes by.
     */
    private static final Map<String, String> ALSO = Map.ofEntries(
            Map.entry("ar", "اء يى"),
            Map.entry("bn", "তৎ"),
            Map.entry("fa", "یئ"),
            Map.entry("fr", "oœ eœ"),
            Map.entry("he", "כך מם נן פף צץ"),
            Map.entry("hi", "ंँ"),
            Map.entry("hy", "վև"),
            Map.entry("my", "ာါ"),
            Map.entry("ur", "یئ"),
            Map.entry("ja", "あぁ いぃ うぅ えぇ おぉ つっ やゃ ゆゅ よょ"),
            Map.entry("ko", "ㅗㅘㅙㅚ ㅜㅝㅞㅟ ㅡㅢ ㅏㅘ ㅐㅙ ㅓㅝ ㅔㅞ ㅣㅚㅟㅢ"));

    static Stream<Arguments> nouns() throws IOException {
        List<Arguments> rows = new ArrayList<>();
        new ClassPathResource("nouns/animals.tsv")
                .getContentAsString(UTF_8)
                .lines()
                .forEach(line -> {
                    List<String> fields = List.of(line.split("\t"));
                    for (boolean strictAccents : List.of(false, true)) {
                        rows.add(Arguments.of(
                                Alphabet.of(fields.get(0), strictAccents),
                                Named.of("nouns", fields.subList(1, fields.size()))));
                    }
                });
        assertThat(rows).hasSize(2 * 40);
        return rows.stream();
    }

    @ParameterizedTest
    @MethodSource("nouns")
    void eachIsWonWithTheKeysOnShowAlsoWhenNoLanguageIsGiven(Alphabet own, List<String> nouns) {
        for (Alphabet alphabet : List.of(own, Alphabet.of("en", own.strictAccents()))) {
            for (String noun : nouns) {
                Hangman game = game(noun, alphabet, 1);
                List<String> keys = alphabet.keysFor(game.secret(), 1);

                assertThat(keys).as(noun).hasSizeBetween(20, 200).doesNotHaveDuplicates();
                assertThat(pressRightKeys(game, keys).status()).as(noun).isEqualTo(Status.WON);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("nouns")
    void eachIsWonByTypingItsLettersInTurnOrWholeInCapitals(Alphabet alphabet, List<String> nouns) {
        for (String noun : nouns) {
            Hangman game = game(noun, alphabet, 1);
            String capitals = UCharacter.toUpperCase(ULocale.forLanguageTag(alphabet.language()), noun);
            Hangman typed = game;
            for (String key : Characters.codePoints(game.secret().text())) {
                if (key.matches("[\\p{L}\\p{M}&&[^ʼʻๆໆฯ\\u0300-\\u036f]]")
                        && !typed.status().isOver()) {
                    typed = play(typed, key);
                }
            }

            assertThat(typed.status()).as(noun).isEqualTo(Status.WON);
            // Greek capitals drop their accents.
            String whole = alphabet.strictAccents() ? noun : capitals;
            assertThat(game.after(game.judge(whole)).status()).as(whole).isEqualTo(Status.WON);
        }
    }

    @ParameterizedTest
    @MethodSource("nouns")
    void aKeyThatIsNotInTheWordNeverHits(Alphabet alphabet, List<String> nouns) {
        List<String> falseHits = new ArrayList<>();
        for (String noun : nouns) {
            Hangman game = game(noun, alphabet, 1);
            for (String key : alphabet.keysFor(game.secret(), 1)) {
                if (!game.judge(key).revealed().isEmpty() && !isIn(noun, key, alphabet.language())) {
                    falseHits.add(key + " in " + noun);
                }
            }
        }

        assertThat(falseHits).isEmpty();
    }

    private static boolean isIn(String noun, String key, String language) {
        List<String> word = parts(noun, language);
        List<String> pressed = parts(key, language);
        return word.containsAll(pressed)
                || Stream.of(ALSO.getOrDefault(language, "").split(" "))
                        .filter(letters -> !letters.isEmpty()
                                && parts(Characters.codePoints(letters).get(0), language)
                                        .equals(pressed))
                        .flatMap(letters -> Characters.codePoints(letters).stream())
                        .anyMatch(letter -> word.containsAll(parts(letter, language)));
    }

    /** Letters and accents with no case, and katakana as hiragana; for Korean, the names of the letters. */
    private static List<String> parts(String text, String language) {
        String folded = UCharacter.foldCase(UCharacter.toLowerCase(ULocale.forLanguageTag(language), text), true);
        if (language.equals("ko")) {
            return List.of(UCharacter.getName(Normalizer2.getNFKDInstance().normalize(folded), " ")
                    .replaceAll("HANGUL \\w+ ", "")
                    .split("[ -]"));
        }
        return Normalizer2.getNFDInstance()
                .normalize(folded)
                .codePoints()
                .mapToObj(c -> Character.toString(c >= 'ァ' && c <= 'ヶ' ? c - 'ァ' + 'ぁ' : c))
                .toList();
    }
}
