package parlour.words.paste;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Entities;
import parlour.words.letters.Secret;

/** Cleans one word or one clue. */
final class Cell {
    static final String GRAMMAR =
            "(?:[-–¨\"=]\\S{0,8}+|(?:(?:adj|adv|pron|prep|conj|pl|sg|n[mf]?|v[ti]?|[mf])\\b[. ]*+){1,3})";

    private static final String TAG = "</?[a-zA-Z][^<>\\n]{0,500}+>|&(#?\\w{2,8}+);";
    private static final Pattern HTML = Pattern.compile(TAG);
    private static final Pattern SOUND = Pattern.compile("\\[sound:[^\\[\\]]*+]");
    private static final Pattern UNCUT = Pattern.compile(
            "\"(?<=(?:^|[\\t\\n,;|] ?)\")[^\"]{0,1000}+(?:\"\"[^\"]{0,1000}+){0,50}+\"(?= ?(?:[\\t\\n,;|:=]|$))|" + TAG
                    + "|" + SOUND);

    /** HTML's numbered characters can be ones that no text may hold. */
    private static final Pattern SPACES =
            Pattern.compile("[\\s\\p{Z}\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069\\uFFFD]++");

    /** What keeps a spreadsheet from running or converting a cell, as in the service's own CSV. */
    private static final Pattern GUARD = Pattern.compile("(?i)(?:^|(?<=; ?))'(?=[=+\\-@＝＋－＠])|^'(?=[^'\\d]*+\\d[^']*+$"
            + "|(?:true|false|wahr|falsch|vrai|faux|verdadeiro|verdadero|falso|vero|waar|onwaar)$)");

    private static final Pattern WRAPPING = Pattern.compile("^[\"“]([^\"“”]*+)[\"”][,;]*+$|(?<![,; ]) ?[,;]++$");

    /** What a dictionary puts after a word: {@code , -e}, {@code (m)}, {@code n.f.}, {@code /kæt/} or {@code /a}. */
    private static final Pattern ASIDE =
            Pattern.compile("(?<=\\S)(?:, (?:der|die|das|e?[nrs]|e)|, ?" + GRAMMAR + "| (?=\\p{Ll}++\\.)" + GRAMMAR
                    + "| ?[(\\[{][^()\\[\\]{}]*+[)\\]}]| /[^/]++/|(?<=\\p{L}{3})/-?(?:as?|e|in)){1,4}$");

    /** Chinese, Japanese and Thai put no space between words. */
    private static final String LETTER = "[\\p{L}\\p{M}\\p{N}&&[^\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}]]";

    private Cell() {}

    /** The text with a letter in place of each character that separates nothing: those within quotes and tags. */
    static String masked(String text) {
        return UNCUT.matcher(text).replaceAll(found -> {
            String name = found.group(1);
            boolean isPlain = name != null && !name.startsWith("#") && !Entities.isNamedEntity(name);
            return isPlain ? found.group() : "x".repeat(found.group().length());
        });
    }

    static String plain(String cell) {
        String text = SOUND.matcher(cell).replaceAll("");
        if (HTML.matcher(text).find()) {
            text = Normalizer.normalize(Jsoup.parseBodyFragment(text).text(), Normalizer.Form.NFC);
        }
        return GUARD.matcher(spaced(text)).replaceAll("");
    }

    static String unwrapped(String word) {
        return WRAPPING.matcher(word).replaceFirst("$1").strip();
    }

    static String withoutAsides(String word) {
        return ASIDE.matcher(word).replaceFirst("");
    }

    /** The clue with a blank for the word, also where a common ending follows it. */
    static String blanked(String clue, String word) {
        if (word.isBlank()
                || word.length() > 2 * Secret.MAX_CODE_POINTS
                || !clue.toLowerCase(Locale.ROOT).contains(word.toLowerCase(Locale.ROOT))) {
            return clue;
        }
        String ending = word.length() < 3 ? "" : "(?:e?s|ed|ing|(?<=e)[dn])?";
        Matcher own = Pattern.compile(
                        "(?iu)(?<!%1$s)%2$s(?=%3$s(?!%1$s))".formatted(LETTER, Pattern.quote(word), ending))
                .matcher(clue);
        return own.replaceAll("____");
    }

    static String spaced(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }
}
