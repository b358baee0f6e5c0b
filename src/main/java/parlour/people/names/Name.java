package parlour.people.names;

import static java.util.Objects.requireNonNullElse;

import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.text.UnicodeSetSpanner;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.text.Quote;

/** A name of a form that a new player or member may have. */
public record Name(String text) {
    private static final String FIELD = "name";
    private static final int MAX_PUBLIC = 32;
    public static final int MAX_OF_MEMBER = 40;

    /** Besides what Unicode calls ignorable, a few letters, marks and symbols are defined to draw nothing. */
    private static final UnicodeSet INVISIBLE =
            new UnicodeSet("[[:DI:]\\u2800\\U00013441\\U00013442\\U00016FE4\\U0001D159]").freeze();

    /** Many scripts write their vowels as marks, so those may follow the first character. */
    private static final UnicodeSet PUBLIC_FIRST =
            new UnicodeSet("[[:L:][:Nd:]_\\-]").removeAll(INVISIBLE).freeze();

    private static final UnicodeSet PUBLIC_LATER = new UnicodeSet("[[:Mn:][:Mc:]]")
            .addAll(PUBLIC_FIRST)
            .removeAll(INVISIBLE)
            .freeze();

    private static final UnicodeSet INK =
            new UnicodeSet("[[:L:][:N:][:P:][:S:]]").removeAll(INVISIBLE).freeze();

    /** Persian and the scripts of India spell with joiners, which show in the shapes of the letters around them. */
    private static final Pattern SPELLING_JOINER =
            Pattern.compile("(?<=[\\u0600-\\u06FF\\u0900-\\u0DFF])[\\u200C\\u200D]");

    /** No script stacks this many, and a taller pile would cover the names above it. */
    private static final Pattern PILE_OF_MARKS = Pattern.compile("\\p{Mn}{6}");

    public static Name ofPlayer(@Nullable String typed) {
        String text = tidy(typed);
        String letters = SPELLING_JOINER.matcher(text).replaceAll("");
        if (length(letters) < 2
                || length(text) > MAX_PUBLIC
                || !PUBLIC_FIRST.contains(letters.codePointAt(0))
                || !PUBLIC_LATER.containsAll(letters)) {
            throw Problem.INVALID_REQUEST.because("name.malformed").field(FIELD).with("max", MAX_PUBLIC);
        }
        return new Name(text);
    }

    public static Name ofMember(@Nullable String typed) {
        String text = tidy(typed);
        if (length(text) > MAX_OF_MEMBER || !INK.containsSome(text)) {
            throw Problem.INVALID_REQUEST
                    .because("name.blank-or-long")
                    .field(FIELD)
                    .with("max", MAX_OF_MEMBER);
        }
        return new Name(text);
    }

    /** The same for all spellings that differ only in case or Unicode form. */
    public static String key(String typed) {
        return Normalizer2.getNFKCCasefoldInstance().normalize(typed.strip());
    }

    /** {@code /players/me} is the caller. */
    public static boolean meansMe(String typed) {
        return key(typed).equals("me");
    }

    /** What is left to see of a text, in the plain forms of its letters. */
    static String visible(String text) {
        return Normalizer2.getNFKCInstance()
                .normalize(new UnicodeSetSpanner(INVISIBLE).deleteFrom(text))
                .strip()
                .replaceAll(" +", " ");
    }

    public String key() {
        return key(text);
    }

    /** The same for a member's name, in which the kind of space, apostrophe or dash makes no difference either. */
    public String keyInGroup() {
        return key(visible(text.replaceAll("[‘’ʼ`´]", "'").replaceAll("\\p{Pd}", "-")));
    }

    public boolean isOffensive() {
        return Obscenities.occurIn(visible(text));
    }

    public Name inoffensive() {
        if (isOffensive()) {
            throw Problem.INVALID_REQUEST.because("name.offensive").field(FIELD);
        }
        return this;
    }

    public Name numbered(RandomGenerator random) {
        String number = "-" + random.nextInt(100_000, 1_000_000);
        if (length(text) + number.length() > MAX_PUBLIC) {
            throw Problem.INVALID_REQUEST
                    .because("name.too-long-to-number")
                    .field(FIELD)
                    .with("max", MAX_PUBLIC - number.length());
        }
        return new Name(text + number);
    }

    public Refusal taken() {
        return Problem.NAME_TAKEN.because("name.taken").field(FIELD).with("name", Quote.of(text));
    }

    private static String tidy(@Nullable String typed) {
        String text = Normalizer2.getNFCInstance().normalize(requireNonNullElse(typed, ""));
        if (PILE_OF_MARKS.matcher(text).find()) {
            throw Problem.INVALID_REQUEST.because("name.too-many-accents").field(FIELD);
        }
        return text.replaceAll("\\p{Zs}+", " ").strip();
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }
}
