package parlour.words.paste;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Entities;
import parlour.words.letters.Secret;

/** Cuts a text into cells, and cleans one. */
final class Cell {
    static final String GRAMMAR =
            "(?:[-–¨\"=][^\\s,]{0,8}+|(?:(?:noun|verb|adjective|adverb|adj|adv|pron|prep|conj|pl|sg"
                    + "|n[mf]?|v[ti]?|[mf])\\b[. ]*+){1,3})";
    static final String BRACKETED = "(?:[^()\\[\\]]|\\([^()]*+\\)){1,500}+";
    static final String PHONETICS = "(?:/[^/ ][^/]{0,50}+/|\\[[^\\[\\]]{1,50}+])";

    private static final String TAG = "</?[a-zA-Z][^<>\\n]{0,500}+>|&(#?\\w{2,8}+);";
    private static final Pattern HTML = Pattern.compile(TAG);
    private static final Pattern SOUND = Pattern.compile("\\[sound:[^\\[\\]]*+]");
    private static final String QUOTED = "[^\"]{0,1000}+(?:\"\"[^\"]{0,1000}+){0,50}+";
    private static final Pattern IN_QUOTES = Pattern.compile(" *+\"(" + QUOTED + ")\" *+");
    private static final Pattern UNCUT = Pattern.compile(
            "\"(?<=(?:^|[\\t\\n,;|: ])\")" + QUOTED + "\"(?= ?(?:[\\t\\n,;|:=]|$))|" + TAG + "|" + SOUND);

    /** HTML's numbered characters can be ones that no text may hold. */
    private static final Pattern SPACES =
            Pattern.compile("[\\s\\p{Z}\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069\\uFFFD]++");

    /** What keeps a spreadsheet from running or converting a cell, as in the service's own CSV. */
    private static final Pattern GUARD = Pattern.compile("(?i)(?:^|(?<=; ?))'(?=[=+\\-@＝＋－＠])|^'(?=[^'\\d]*+\\d[^']*+$"
            + "|(?:true|false|wahr|falsch|vrai|faux|verdadeiro|verdadero|falso|vero|waar|onwaar)$)");

    private static final Pattern WRAPPING = Pattern.compile(
            "^[\"“]([^\"“”]*+)[\"”][,;]*+$|^[(\\[](" + BRACKETED + ")[)\\]][.,;]?$|(?<![,; ]) ?[,;]++$");

    private static final Pattern ARTICLE =
            Pattern.compile("(?i)^(?:(?:to|the|an?|der|die|das|el|l[aeo]s?|un[ae]?) |l['’])");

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

    /** The last cell has whatever is past the limit. */
    static List<String> split(String text, Pattern separator, int limit) {
        Matcher found = separator.matcher(masked(text));
        List<String> cells = new ArrayList<>();
        int from = 0;
        while (cells.size() + 1 < limit && found.find()) {
            cells.add(text.substring(from, found.start()));
            from = found.end();
        }
        cells.add(text.substring(from));
        return cells;
    }

    /** Quotes that are not a spreadsheet's, as in {@code "meow" it says}, stay. */
    static String unquoted(String cell) {
        Matcher quoted = IN_QUOTES.matcher(cell);
        return spaced(quoted.matches() ? quoted.group(1).replace("\"\"", "\"") : cell);
    }

    static String plain(String cell) {
        String text = SOUND.matcher(cell).replaceAll("");
        if (HTML.matcher(text).find()) {
            text = Normalizer.normalize(Jsoup.parseBodyFragment(text).text(), Normalizer.Form.NFC);
        }
        return GUARD.matcher(WRAPPING.matcher(spaced(text)).replaceFirst("$1$2").strip())
                .replaceAll("");
    }

    static String withoutAsides(String word) {
        return ASIDE.matcher(word).replaceFirst("");
    }

    /** The clue with a blank for the word, also where it lacks its article or has a common ending. */
    static String blanked(String clue, String word) {
        String stem = ARTICLE.matcher(word).replaceFirst("");
        if (stem.isBlank()
                || word.length() > 2 * Secret.MAX_CODE_POINTS
                || !clue.toLowerCase(Locale.ROOT).contains(stem.toLowerCase(Locale.ROOT))) {
            return clue;
        }
        String ending = stem.length() < 3 ? "" : "(?:e?s|ed|ing|(?<=e)[dn])?";
        String own = "(?:" + Pattern.quote(word) + "|" + Pattern.quote(stem) + ")";
        return clue.replaceAll("(?iu)(?<!%1$s)%2$s(?=%3$s(?!%1$s))".formatted(LETTER, own, ending), "____");
    }

    static String spaced(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }
}
