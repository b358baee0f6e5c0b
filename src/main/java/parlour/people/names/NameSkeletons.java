package parlour.people.names;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.SpoofChecker;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a name looks, by Unicode's table of confusable characters (UTS 39). */
public final class NameSkeletons {
    private static final SpoofChecker CONFUSABLES = new SpoofChecker.Builder().build();

    private NameSkeletons() {}

    /** The same for texts that are easily taken for each other. */
    static String skeleton(String text) {
        return CONFUSABLES.getSkeleton(text);
    }

    /**
     * Two names look alike if they share one of these: as written, in lower case or in capitals. One form would not do,
     * because "I" looks like "l" while "i" does not. They are stored, so a change here needs a migration.
     *
     * @param group null for a public name. Names in different groups never share a look.
     */
    public static List<UUID> of(String name, @Nullable UUID group) {
        String written = Name.visible(name);
        String lower = Name.key(written);
        return Stream.of(
                        "written " + skeleton(written),
                        "lower " + skeleton(lower),
                        "upper " + skeleton(lower.toUpperCase(Locale.ROOT)))
                .map(look -> UUID.nameUUIDFromBytes((group + " " + look).getBytes(UTF_8)))
                .toList();
    }
}
