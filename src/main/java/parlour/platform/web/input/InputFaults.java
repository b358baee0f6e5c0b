package parlour.platform.web.input;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.text.Quote;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.exc.InvalidNullException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Says what is wrong with input in the caller's terms. It never repeats a value, which may be a secret. */
public final class InputFaults {

    public static final int MAX_BODY_BYTES = 1 << 20;
    static final int MAX_NESTING = 16;

    /** Enough for the longest list. Without a bound, a body of tiny values would take many times its size in memory. */
    static final int MAX_TOKENS = 70_000;

    private InputFaults() {}

    public static Refusal tooLarge() {
        return Problem.TOO_LARGE.because("The body is over 1 MiB. Send less.");
    }

    public static Refusal of(JacksonException fault) {
        if (fault instanceof UnrecognizedPropertyException unknown) {
            return unknownField(unknown.getPropertyName(), unknown.getKnownPropertyIds());
        }
        if (fault instanceof StreamConstraintsException) {
            return pastLimit(fault.getOriginalMessage());
        }
        if (fault instanceof InputCoercionException) {
            return badField(fault.getPath(), "is out of range.");
        }
        if (fault instanceof BadValue) {
            return badField(fault.getPath(), fault.getOriginalMessage());
        }
        if (fault instanceof InvalidNullException) {
            return badField(fault.getPath(), "must not be null.");
        }
        if (fault instanceof MismatchedInputException mismatch) {
            return badField(fault.getPath(), "must be " + expected(mismatch.getTargetType()) + ".");
        }
        return malformed(fault);
    }

    /** What a value of this type looks like in a request. */
    public static String expected(@Nullable Class<?> declared) {
        Class<?> type = declared == null ? Object.class : ClassUtils.resolvePrimitiveIfNecessary(declared);
        if (type.isEnum()) {
            return Stream.of(type.getEnumConstants())
                    .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
                    .collect(joining(", ", "one of ", ""));
        }
        if (type == Integer.class) {
            return "a whole number";
        }
        if (type == Boolean.class) {
            return "true or false";
        }
        if (type == LocalDate.class) {
            return "a date such as 2027-01-03";
        }
        if (type == UUID.class) {
            return "an id";
        }
        if (type.isRecord()) {
            return "a JSON object";
        }
        return Collection.class.isAssignableFrom(type) ? "a list" : "a single value";
    }

    public static Problem problemWith(String field) {
        return field.equals("guess") ? Problem.INVALID_GUESS : Problem.INVALID_REQUEST;
    }

    private static Refusal pastLimit(String limit) {
        if (limit.startsWith("Document length")) {
            return tooLarge();
        }
        return Problem.INVALID_REQUEST.because(
                limit.startsWith("Token count")
                        ? "The JSON has too many values. A list can have up to 10,000 entries."
                        : "The JSON is nested deeper than %s, or has an endless name or number."
                                .formatted(MAX_NESTING));
    }

    private static Refusal unknownField(String name, @Nullable Collection<Object> known) {
        String advice = known == null || known.isEmpty()
                ? "This request takes none."
                : known.stream().map(String::valueOf).sorted().collect(joining(", ", "The fields are ", "."));
        return Problem.INVALID_REQUEST.because("Unknown field " + Quote.of(name) + ". " + advice);
    }

    private static Refusal badField(List<JacksonException.Reference> path, String fault) {
        if (path.isEmpty() || path.get(0).getPropertyName() == null) {
            return Problem.INVALID_REQUEST.because("The body must be one JSON object.");
        }
        String place = path.stream()
                .map(step -> step.getPropertyName() == null
                        ? "entry " + (step.getIndex() + 1)
                        : Quote.of(step.getPropertyName()).toString())
                .collect(joining(" "));
        return problemWith(path.get(0).getPropertyName()).because(place + " " + fault);
    }

    private static Refusal malformed(JacksonException fault) {
        if (fault.getOriginalMessage().startsWith("Duplicate")) {
            String name = fault.getOriginalMessage().replaceFirst("(?s)^[^\"]*\"(.*)\".*$", "$1");
            return Problem.INVALID_REQUEST.because("Give the field " + Quote.of(name) + " once.");
        }
        TokenStreamLocation at = fault.getLocation();
        String where = at == null ? "" : " at line %s, column %s".formatted(at.getLineNr(), at.getColumnNr());
        return Problem.INVALID_REQUEST.because("The body is not valid UTF-8 JSON" + where + ".");
    }
}
