package parlour.platform.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.EncodedResource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.core.io.support.PropertiesLoaderUtils;

/** The files {@code text/<language>/*.properties} on the class path. A new folder there is a new language. */
public final class Bundles {
    private static final String TAG = "text.language";

    private Bundles() {}

    public static List<String> languages() {
        return Found.LANGUAGES;
    }

    /** Each entry is in ICU's MessageFormat syntax. */
    static Map<String, String> of(String language) {
        Map<String, String> entries = new HashMap<>();
        read(language + "/*").forEach(file -> file.forEach((key, entry) -> entries.put((String) key, (String) entry)));
        return entries;
    }

    private static Stream<Properties> read(String pattern) {
        try {
            Resource[] files = new PathMatchingResourcePatternResolver(Bundles.class.getClassLoader())
                    .getResources("classpath*:text/" + pattern + ".properties");
            var read = Stream.<Properties>builder();
            for (Resource file : files) {
                read.add(PropertiesLoaderUtils.loadProperties(new EncodedResource(file, UTF_8)));
            }
            return read.build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A class of its own, so that the search waits until someone asks for another language than English. */
    private static final class Found {
        static final List<String> LANGUAGES =
                read("*/text").map(file -> file.getProperty(TAG)).sorted().toList();
    }
}
