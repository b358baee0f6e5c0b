package parlour.words.letters;

import static java.util.stream.Collectors.toMap;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Korean syllables as the keys that type them. Unicode has one code point for a consonant that starts a syllable,
 * another for the same one at its end and a third for its key, and only their names tie them together.
 */
final class Hangul {

    private static final Map<String, String> LETTERS_BY_NAME =
            IntStream.rangeClosed('ㄱ', 'ㅣ').boxed().collect(toMap(Hangul::name, Character::toString));

    /** The vowels that take two keys. A pair of consonants says so in its name, as in {@code RIEUL-KIYEOK}. */
    private static final Map<String, String> DIPHTHONGS =
            Map.of("WA", "O-A", "WAE", "O-AE", "OE", "O-I", "WEO", "U-EO", "WE", "U-E", "WI", "U-I", "YI", "EU-I");

    private static final Map<Integer, List<String>> KEYS_BY_JAMO =
            IntStream.rangeClosed(0x1100, 0x11FF).boxed().collect(toMap(jamo -> jamo, Hangul::keysOfJamo));

    /** The 33 letters of a Korean keyboard. */
    static final List<String> KEYS = LETTERS_BY_NAME.values().stream()
            .filter(letter -> keysOf(letter).size() == 1)
            .sorted()
            .toList();

    private Hangul() {}

    static List<String> keysOf(String syllableOrLetter) {
        return Normalizer2.getNFKDInstance()
                .normalize(syllableOrLetter)
                .codePoints()
                .mapToObj(jamo -> KEYS_BY_JAMO.getOrDefault(jamo, List.of(Character.toString(jamo))))
                .flatMap(List::stream)
                .toList();
    }

    private static List<String> keysOfJamo(int jamo) {
        String name = name(jamo);
        return Stream.of(DIPHTHONGS.getOrDefault(name, name).split("-"))
                .map(part -> LETTERS_BY_NAME.getOrDefault(part, Character.toString(jamo)))
                .toList();
    }

    /** {@code KIYEOK} for {@code HANGUL LETTER KIYEOK} and {@code HANGUL JONGSEONG KIYEOK} alike. */
    private static String name(int jamo) {
        String name = UCharacter.getName(jamo);
        return name.substring(name.lastIndexOf(' ') + 1);
    }
}
