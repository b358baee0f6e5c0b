package parlour.clients.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.MessagePattern;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.support.EncodedResource;
import org.springframework.core.io.support.PropertiesLoaderUtils;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** The bundles of the page and of the service, as the sources have them. */
final class PageText {
    static final Path PAGE = Path.of("src/main/resources/static/page/text");
    static final Path SERVICE = Path.of("src/main/resources/text");

    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private PageText() {}

    /** Each tag that the switch offers, with the language's own name. */
    static Map<String, String> languages() {
        return read(PAGE.resolve("languages.json"));
    }

    static Map<String, String> ofPage(String language) {
        return entriesIn(PAGE.resolve(language));
    }

    static Map<String, String> ofService(String language) {
        return entriesIn(SERVICE.resolve(language));
    }

    static List<Path> filesIn(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Map<String, String> read(Path bundle) {
        if (bundle.toString().endsWith(".json")) {
            return JSON.readValue(bundle, new TypeReference<TreeMap<String, String>>() {});
        }
        try {
            Map<String, String> entries = new TreeMap<>();
            PropertiesLoaderUtils.loadProperties(new EncodedResource(new FileSystemResource(bundle), UTF_8))
                    .forEach((key, entry) -> entries.put((String) key, (String) entry));
            return entries;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text of an entry's parts of one type, such as the names of its placeholders. */
    static Set<String> partsOf(String entry, MessagePattern.Part.Type type) {
        var pattern = new MessagePattern(entry);
        return IntStream.range(0, pattern.countParts())
                .mapToObj(pattern::getPart)
                .filter(part -> part.getType() == type)
                .map(pattern::getSubstring)
                .collect(Collectors.toSet());
    }

    /** Changes the text that a reader sees in one way, and the syntax around it in another. */
    static String withText(String entry, UnaryOperator<String> text, UnaryOperator<String> syntax) {
        var pattern = new MessagePattern(entry);
        var changed = new StringBuilder();
        for (int i = 1; i < pattern.countParts(); i++) {
            MessagePattern.Part before = pattern.getPart(i - 1);
            if (pattern.getPatternIndex(i) < before.getLimit()) {
                continue; // The number within a case such as =0.
            }
            String between = entry.substring(before.getLimit(), pattern.getPatternIndex(i));
            changed.append(
                    switch (before.getType()) {
                        case MSG_START, ARG_LIMIT, SKIP_SYNTAX, INSERT_CHAR, REPLACE_NUMBER -> text.apply(between);
                        default -> syntax.apply(between);
                    });
            changed.append(syntax.apply(pattern.getSubstring(pattern.getPart(i))));
        }
        return changed.toString();
    }

    /** Fails if two files have one key. */
    private static Map<String, String> entriesIn(Path folder) {
        return filesIn(folder).stream()
                .flatMap(file -> read(file).entrySet().stream())
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
