package parlour.platform.text;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.ibm.icu.text.ListFormatter;
import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.util.ULocale;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words sentences in one language. Only what faces a reader uses it: HTTP, MCP and the terminal. */
public final class Phrasebook {
    private static final String FALLBACK = "en";
    private static final int MAX_HEADER = 200;

    private static final Map<String, Phrasebook> BY_LANGUAGE = new ConcurrentHashMap<>();
    private static final LoadingCache<String, String> BY_HEADER =
            Caffeine.newBuilder().maximumSize(1000).build(Phrasebook::choose);

    private final Locale locale;
    private final Map<String, String> entries;
    private final ULocale conventions;
    private final Map<String, MessageFormat> formats = new ConcurrentHashMap<>();

    private Phrasebook(String language) {
        locale = Locale.forLanguageTag(language);
        entries = Bundles.of(language);
        conventions = ULocale.forLanguageTag(entry("text.conventions"));
    }

    public static Phrasebook english() {
        return BY_LANGUAGE.computeIfAbsent(FALLBACK, Phrasebook::new);
    }

    public static Phrasebook of(Locale locale) {
        return preferring(locale.toLanguageTag());
    }

    /** The best one for the value of an {@code Accept-Language} header, or for a single tag. English if none fits. */
    public static Phrasebook preferring(@Nullable String languages) {
        if (languages == null || languages.equals(FALLBACK)) {
            return english();
        }
        String start = languages.length() > MAX_HEADER ? languages.substring(0, MAX_HEADER) : languages;
        return BY_LANGUAGE.computeIfAbsent(BY_HEADER.get(start), Phrasebook::new);
    }

    /** Its language, as the bundles' folder names it. */
    public Locale locale() {
        return locale;
    }

    public String say(String key) {
        return say(Sentence.of(key));
    }

    public String say(Sentence sentence) {

        MessageFormat format =
                formats.computeIfAbsent(sentence.key(), key -> new MessageFormat(entry(key), conventions));
        Map<String, Object> values = new HashMap<>();
        sentence.args().forEach((name, value) -> values.put(name, value instanceof Number ? value : word(value)));
        // A MessageFormat is not safe to share between threads.
        synchronized (format) {
            return format.format(values);
        }
    }

    /** Whether there is such an entry, for a reader that has its own wording of only some sentences. */
    public boolean has(String key) {
        return entries.containsKey(key);
    }

    private String word(Object value) {
        return switch (value) {
            case Sentence inner -> say(inner);
            case Quote(String text) -> say(Sentence.of("text.quote").with("text", text));
            case OneOf(Collection<?> choices) -> join(choices, ListFormatter.Type.OR);
            case Collection<?> all -> join(all, ListFormatter.Type.AND);
            case Enum<?> constant -> constant.name().toLowerCase(Locale.ROOT);
            default -> value.toString();
        };
    }

    private String join(Collection<?> items, ListFormatter.Type type) {
        return ListFormatter.getInstance(conventions, type, ListFormatter.Width.WIDE)
                .format(items.stream().map(this::word).toList());
    }

    private String entry(String key) {
        return requireNonNull(entries.get(key), () -> "The bundles of " + locale + " have no entry " + key);
    }

    private static String choose(String header) {
        List<Locale.LanguageRange> wanted = Stream.of(header.split(",", -1))
                .flatMap(range -> parse(range).stream())
                .sorted(Comparator.comparingDouble(Locale.LanguageRange::getWeight)
                        .reversed())
                .toList();
        return requireNonNullElse(Locale.lookupTag(wanted, Bundles.languages()), FALLBACK);
    }

    /** One malformed range does not spoil the others. */
    private static List<Locale.LanguageRange> parse(String range) {
        try {
            return Locale.LanguageRange.parse(range.replace('_', '-'));
        } catch (IllegalArgumentException _) {
            return List.of();
        }
    }
}
