package parlour.words.letters;

import static java.util.stream.Collectors.toUnmodifiableSet;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.util.LocaleData;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The characters that CLDR lists for a language, in lower case.
 *
 * @param letters those that its words are written with
 * @param headings those that head a section of its dictionaries
 * @param borrowed those that turn up in its loan words
 * @param digraphs its letters that are written with several, such as Czech {@code ch}
 */
record Exemplars(List<String> letters, Set<String> headings, List<String> borrowed, Set<String> digraphs) {

    private static final Set<String> LANGUAGES =
            Stream.of(ULocale.getAvailableLocales()).map(ULocale::getLanguage).collect(toUnmodifiableSet());

    static Exemplars of(String language) {
        ULocale locale = described(ULocale.createCanonical(ULocale.forLanguageTag(language)));
        UnicodeSet standard = LocaleData.getExemplarSet(locale, 0, LocaleData.ES_STANDARD);
        var written = new UnicodeSet(standard);
        // Uzbek has a "c" only as part of "ch".
        standard.strings().forEach(digraph -> written.add(digraph.codePointAt(0)));
        List<String> letters = standard.contains('가') ? Hangul.KEYS : singles(written, locale);
        return new Exemplars(
                letters,
                Set.copyOf(singles(LocaleData.getExemplarSet(locale, 0, LocaleData.ES_INDEX), locale)),
                singles(LocaleData.getExemplarSet(locale, 0, LocaleData.ES_AUXILIARY), locale),
                Set.copyOf(standard.strings()));
    }

    /** The language that most text in a script is in, such as Russian for Cyrillic. */
    static String mainLanguageOf(int script) {
        return ULocale.addLikelySubtags(new ULocale("und_" + UScript.getShortName(script)))
                .getLanguage();
    }

    /** For a language that it does not know, ICU would answer with the letters of the machine's own. */
    private static ULocale described(ULocale locale) {
        if (LANGUAGES.contains(locale.getLanguage())) {
            return locale;
        }
        String script = ULocale.addLikelySubtags(locale).getScript();
        ULocale main = ULocale.addLikelySubtags(new ULocale("und_" + script));
        return LANGUAGES.contains(main.getLanguage()) ? main : ULocale.ENGLISH;
    }

    private static List<String> singles(UnicodeSet set, ULocale locale) {
        List<String> singles = new ArrayList<>();
        for (String item : set) {
            String letter = UCharacter.toLowerCase(locale, item);
            if (letter.codePointCount(0, letter.length()) == 1 && Characters.isLetterOrMark(letter.codePointAt(0))) {
                singles.add(letter);
            }
        }
        return List.copyOf(singles);
    }
}
