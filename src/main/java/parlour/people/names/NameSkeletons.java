package parlour.people.names;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.ibm.icu.lang.UScript;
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

    /**
     * Whether two names that share a look are one name in disguise: by another script, a digit or a sign. Names that are
     * honestly spelt in one script are two names, as Amie and Arnie are.
     */
    public static boolean passForEachOther(Name one, Name other) {
        return one.keyInGroup().equals(other.keyInGroup()) || !makeUp(one).equals(makeUp(other));
    }

    /** The name with each run of everyday letters replaced by its script, such as "(Latn)1(Latn)" for B1ll. */
    private static String makeUp(Name name) {
        return name.keyInGroup()
                .codePoints()
                .mapToObj(c -> Character.isLetter(c) && SpoofChecker.RECOMMENDED.contains(c)
                        ? "(" + UScript.getShortName(UScript.getScript(c)) + ")"
                        : Character.toString(c))
                .collect(joining())
                .replaceAll("(\\(\\w{4}\\))\\1+", "$1");
    }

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
        return Stream.of(look("written", written), look("lower", lower), look("upper", lower.toUpperCase(Locale.ROOT)))
                .map(look -> UUID.nameUUIDFromBytes((group + " " + look).getBytes(UTF_8)))
                .toList();
    }

    private static String look(String form, String text) {
        return form + " " + skeleton(text);
    }
}
