package parlour.clients.page;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.json.JsonMapper;

/** English with an accent on every letter, and every word a third longer. Whatever has plain letters is not from it. */
final class PseudoLanguage {
    static final String TAG = "qps";

    /** Greek, whose dates, lists and names of languages have no plain letter either. */
    private static final Map<String, String> SETTINGS =
            Map.of("text.language", TAG, "text.conventions", "el", "locale", "el");

    private static final String PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final String ACCENTED = "åƀçđéƒĝĥîĵķļṁñöþɋŕšţûṽŵẋýžÅƁÇĐÉƑĜĤÎĴĶĻṀÑÖÞɊŔŠŢÛṼŴẊÝŽ";
    private static final Pattern TAG_OR_WORD = Pattern.compile("</?\\w+>|([A-Za-z]+)");

    private PseudoLanguage() {}

    /** Writes the files of one more language, for a folder at the front of the class path. */
    static void writeTo(Path root) throws IOException {
        Path page = Files.createDirectories(root.resolve("static/page/text/" + TAG));
        Map<String, String> languages = PageText.languages();
        languages.put(TAG, accented("Pseudo"));
        JsonMapper.shared().writeValue(page.resolveSibling("languages.json"), languages);
        for (Path bundle : PageText.filesIn(PageText.PAGE.resolve("en"))) {
            JsonMapper.shared().writeValue(page.resolve(bundle.getFileName()), translate(bundle));
        }
        Path service = Files.createDirectories(root.resolve("text/" + TAG));
        for (Path bundle : PageText.filesIn(PageText.SERVICE.resolve("en"))) {
            var entries = new Properties();
            entries.putAll(translate(bundle));
            try (Writer file = Files.newBufferedWriter(service.resolve(bundle.getFileName()))) {
                entries.store(file, null);
            }
        }
    }

    private static Map<String, String> translate(Path bundle) {
        Map<String, String> entries = new TreeMap<>(PageText.read(bundle));
        entries.replaceAll((key, entry) ->
                SETTINGS.getOrDefault(key, PageText.withText(entry, PseudoLanguage::accented, syntax -> syntax)));
        return entries;
    }

    private static String accented(String text) {
        return TAG_OR_WORD.matcher(text).replaceAll(match -> {
            String word = match.group(1);
            if (word == null) {
                return Matcher.quoteReplacement(match.group());
            }
            var longer = new StringBuilder();
            word.chars().forEach(letter -> longer.append(ACCENTED.charAt(PLAIN.indexOf(letter))));
            return longer.repeat("ö", Math.round(word.length() / 3f)).toString();
        });
    }
}
