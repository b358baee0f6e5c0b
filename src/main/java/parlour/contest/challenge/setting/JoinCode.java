package parlour.contest.challenge.setting;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Six consonants that lead to a race. With no vowel they spell no word, and with no digit or L none looks like another. */
final class JoinCode {
    private static final String LETTERS = "BCDFGHJKMNPQRSTVWXZ";
    private static final int LENGTH = 6;
    private static final Pattern WHOLE = Pattern.compile("[" + LETTERS + "]{" + LENGTH + "}");
    private static final Pattern GAPS = Pattern.compile("[\\s\\p{Z}\\p{Pd}]");

    /** What a class would read as a rude word even so, in any of our languages. */
    private static final Pattern RUDE =
            Pattern.compile("(.)\\1\\1|FC?K|[CK]NT|SHT|WTF|NGG?R|DCK|SX|PTN|FDP|HDP|NTM|MRD|SCH");

    private JoinCode() {}

    static Stream<String> endless(RandomGenerator random) {
        return Stream.generate(() -> random.ints(LENGTH, 0, LETTERS.length())
                        .mapToObj(i -> LETTERS.substring(i, i + 1))
                        .collect(Collectors.joining()))
                .filter(code -> !RUDE.matcher(code).find());
    }

    /** In any case, and with spaces or dashes anywhere. */
    static Optional<String> read(String typed) {
        String plain = Normalizer.normalize(typed, Normalizer.Form.NFKC);
        return Optional.of(GAPS.matcher(plain).replaceAll("").toUpperCase(Locale.ROOT))
                .filter(WHOLE.asMatchPredicate());
    }
}
