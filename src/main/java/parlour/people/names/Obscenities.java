package parlour.people.names;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;

/**
 * Finds the words of {@code names/offensive.txt} in a name, also when they are disguised with digits, accents, letters
 * of another script, repeated letters or separators.
 */
final class Obscenities {
    private static final Map<Character, String> STAND_INS = Map.of(
            'a', "4@", 'b', "8", 'e', "3", 'g', "69", 'i', "1!|", 'l', "1|", 'o', "0", 's', "5$", 't', "7+", 'u', "v");

    private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{N}@$!|+]+");
    private static final Pattern CAPITAL_WITHIN = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern LETTER = Pattern.compile("\\p{L}");
    private static final Pattern NOT_LETTERS = Pattern.compile("\\P{L}+");
    private static final Pattern DECORATION = Pattern.compile("^\\P{L}+|\\P{L}+$");

    /** A number after a name is no disguise, though it may complete a word by chance, as in "Josh17" or "Anna1". */
    private static final String NOT_ENDING_IN_A_DIGIT = "(?<![0-9])";

    private static final List<String> LINES = readLines();
    private static final Pattern ANYWHERE = Pattern.compile(disguised("anywhere", false));
    private static final Pattern ALONE =
            Pattern.compile("(?:" + disguised("alone", true) + "|" + ANYWHERE.pattern() + ")[s5]?");
    private static final Pattern ALSO_A_NAME = Pattern.compile("(?:" + disguised("also-a-name", true) + ")[s5]?");
    private static final Set<String> ACCENTED = listed("accented").collect(toSet());
    private static final List<String> INNOCENT = listed("innocent").toList();

    private Obscenities() {}

    static boolean occurIn(String name) {
        // A letter may pass for a Latin one as a capital only, or in lower case only.
        return Stream.of(
                        name,
                        name.toLowerCase(Locale.ROOT),
                        CAPITAL_WITHIN.matcher(name).replaceAll("_"))
                .distinct()
                .anyMatch(form -> hasAnAccentedOne(form) || hasOne(plain(form)));
    }

    private static boolean hasAnAccentedOne(String name) {
        return NOT_LETTERS.splitAsStream(name.toLowerCase(Locale.ROOT)).anyMatch(ACCENTED::contains);
    }

    private static boolean hasOne(String text) {
        return hasOneInAWord(text)
                || spellsOne(words(text))
                || Stream.of(text.split("[ .]+")).anyMatch(part -> hasOneAcross(words(part), ALONE))
                || (!text.contains(" ") && hasOneAcross(words(text), ALSO_A_NAME));
    }

    private static boolean hasOneInAWord(String text) {
        return ANYWHERE.matcher(text).results().anyMatch(found -> !isInnocent(text, found));
    }

    private static boolean isInnocent(String text, MatchResult found) {
        return INNOCENT.stream().anyMatch(word -> {
            int start = text.lastIndexOf(word, found.start());
            return start >= 0 && start + word.length() >= found.end();
        });
    }

    /** Across a space or a full stop only single letters are joined, so that "Ana L." is nothing but a name. */
    private static boolean spellsOne(List<String> words) {
        List<String> letters = words.stream().filter(word -> word.length() == 1).toList();
        return hasOneAcross(letters, ALONE) || hasOneAcross(letters, ALSO_A_NAME);
    }

    private static boolean hasOneAcross(List<String> words, Pattern list) {
        for (int from = 0; from < words.size(); from++) {
            for (int to = from + 1; to <= words.size(); to++) {
                String joined = String.join("", words.subList(from, to));
                if (isOne(joined, list) || isOne(DECORATION.matcher(joined).replaceAll(""), list)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A number alone is only a number. */
    private static boolean isOne(String word, Pattern list) {
        return LETTER.matcher(word).find()
                && list.matcher(word).matches()
                && INNOCENT.stream().noneMatch(word::startsWith);
    }

    private static List<String> words(String text) {
        return SEPARATORS.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
    }

    /** In lower case, with no accents, and with Latin letters for those that look like them. */
    private static String plain(String text) {
        return text.codePoints()
                .mapToObj(c -> c < 128 ? Character.toString(c) : NameSkeletons.skeleton(Character.toString(c)))
                .collect(Collectors.joining())
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replace("ß", "ss");
    }

    private static String disguised(String list, boolean sparingDoubles) {
        return listed(list)
                .map(word -> disguisedWord(plain(word), sparingDoubles))
                .collect(Collectors.joining("|"));
    }

    /**
     * Each run of one letter may be longer, but not shorter: "Niger" is a country.
     *
     * @param sparingDoubles for a short word, which one doubled letter turns into a real name such as Rappe or Bonner
     */
    private static String disguisedWord(String word, boolean sparingDoubles) {
        if (Character.isDigit(word.charAt(word.length() - 1))) {
            return word;
        }
        return Pattern.compile("(.)\\1*")
                .matcher(word)
                .results()
                .map(run -> {
                    String letter = "[" + run.group(1)
                            + STAND_INS.getOrDefault(run.group().charAt(0), "") + "]";
                    int length = run.group().length();
                    return sparingDoubles && length == 1
                            ? "%1$s(?:%1$s{2,})?".formatted(letter)
                            : "%s{%s,}".formatted(letter, length);
                })
                .collect(Collectors.joining("", "", NOT_ENDING_IN_A_DIGIT));
    }

    private static Stream<String> listed(String list) {
        return LINES.stream()
                .filter(line -> line.startsWith(list + ": "))
                .flatMap(line -> Stream.of(line.split(" ")).skip(1));
    }

    private static List<String> readLines() {
        try {
            return new ClassPathResource("names/offensive.txt")
                    .getContentAsString(UTF_8)
                    .lines()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
