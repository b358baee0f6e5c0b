package parlour.platform.web.input;

import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.text.Quote;
import parlour.platform.text.Sentence;
import parlour.platform.view.CommaList;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JacksonException.Reference;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.exc.InvalidDefinitionException;
import tools.jackson.databind.exc.InvalidNullException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;

/** Says what is wrong with input in the caller's terms. It never repeats a value, which may be a secret. */
public final class InputFaults {
    public static final int MAX_BODY_BYTES = 1 << 20;

    private static final Map<Class<?>, String> NOT_OF_TYPE = Map.of(
            Integer.class, "value.not-whole-number",
            Boolean.class, "value.not-boolean",
            LocalDate.class, "value.not-date",
            UUID.class, "value.not-id");

    private InputFaults() {}

    public static Refusal tooLarge() {
        return Problem.TOO_LARGE.because("body.too-large");
    }

    public static Refusal cutShort() {
        return Problem.INVALID_REQUEST.because("body.cut-short");
    }

    public static Problem problemWith(String field) {
        return field.equals("guess") ? Problem.INVALID_GUESS : Problem.INVALID_REQUEST;
    }

    /** A part of the path or the query that is not of its type. */
    public static Refusal of(MethodArgumentTypeMismatchException mismatch) {
        Sentence fault =
                mismatch.getRootCause() instanceof BadValue bad ? bad.fault() : notA(mismatch.getRequiredType());
        return badValue(List.of(new Reference(mismatch, mismatch.getName())), fault);
    }

    public static Refusal of(JacksonException fault) {
        return switch (fault) {
            case UnrecognizedPropertyException unknown -> unknownField(unknown);
            case JsonLimits.TooManyValues _ -> Problem.INVALID_REQUEST.because("body.too-many-values");
            case StreamConstraintsException _ ->
                Problem.INVALID_REQUEST.because("body.too-deep").with("max", JsonLimits.MAX_NESTING);
            case InputCoercionException _ -> badValue(fault.getPath(), Sentence.of("value.out-of-range"));
            case BadValue bad -> badValue(fault.getPath(), bad.fault());
            case InvalidNullException _ -> badValue(fault.getPath(), Sentence.of("value.null"));
            case MismatchedInputException mismatch -> badValue(fault.getPath(), notA(mismatch.getTargetType()));
            // A type that cannot be read at all is the service's fault.
            case InvalidDefinitionException _ -> throw fault;
            default -> malformed(fault.getLocation());
        };
    }

    /** Jackson reports a repeated name as it does bad syntax. So the syntax is tried alone, to tell which it was. */
    public static Refusal of(JacksonException fault, byte[] json) {
        if (fault.getClass() != StreamReadException.class || !(fault.processor() instanceof JsonParser stopped)) {
            return of(fault);
        }
        try (JsonParser lenient = JsonMapper.shared().createParser(json)) {
            while (lenient.nextToken() != null) {
                lenient.finishToken();
            }
        } catch (JacksonException syntax) {
            return of(syntax);
        }
        String name = stopped.streamReadContext().currentName();
        return name == null ? of(fault) : naming(name, Problem.INVALID_REQUEST.because("body.repeated-field"));
    }

    /** An enum's constants, as a caller types them. */
    public static List<String> choicesOf(Class<?> type) {
        return Stream.of(type.getEnumConstants())
                .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
                .toList();
    }

    static Sentence notA(@Nullable Class<?> declared) {
        Class<?> type = declared == null ? Object.class : ClassUtils.resolvePrimitiveIfNecessary(declared);
        if (type.isEnum()) {
            return Sentence.of("value.not-a-choice").with("choices", new CommaList(choicesOf(type)));
        }
        if (type.isRecord()) {
            return Sentence.of("value.not-object");
        }
        return Collection.class.isAssignableFrom(type)
                ? Sentence.of("value.not-list")
                : Sentence.of(NOT_OF_TYPE.getOrDefault(type, "value.not-single"));
    }

    /** For a field whose name the caller made up, which may be of any length and hold anything. */
    static Refusal naming(String name, Refusal refusal) {
        Quote safe = Quote.of(name);
        return refusal.field(safe.text()).with("name", safe);
    }

    private static Refusal unknownField(UnrecognizedPropertyException unknown) {
        List<String> known = Stream.ofNullable(unknown.getKnownPropertyIds())
                .flatMap(Collection::stream)
                .map(String::valueOf)
                .sorted()
                .toList();
        return naming(
                unknown.getPropertyName(),
                known.isEmpty()
                        ? Problem.INVALID_REQUEST.because("body.takes-no-fields")
                        : Problem.INVALID_REQUEST.because("body.unknown-field").with("known", new CommaList(known)));
    }

    /** The problem's field is the innermost one, as it is when a service refuses the value. */
    private static Refusal badValue(List<Reference> path, Sentence fault) {
        if (path.isEmpty() || path.getFirst().getPropertyName() == null) {
            return Problem.INVALID_REQUEST.because("body.not-object");
        }
        String field = path.getFirst().getPropertyName();
        Refusal refusal = problemWith(field).because(fault).field(field);
        Object place = Quote.of(field);
        for (Reference step : path.subList(1, path.size())) {
            String name = step.getPropertyName();
            if (name == null) {
                refusal = refusal.with("entry", step.getIndex() + 1);
                place = Sentence.of("place.entry").with("list", place).with("entry", step.getIndex() + 1);
            } else {
                refusal = refusal.field(name);
                place = Sentence.of("place.field").with("object", place).with("name", Quote.of(name));
            }
        }
        Object line = fault.args().get("line");
        return refusal.with(
                "place",
                line == null
                        ? place
                        : Sentence.of("place.line").with("text", place).with("line", line));
    }

    private static Refusal malformed(@Nullable TokenStreamLocation at) {
        return at == null
                ? Problem.INVALID_REQUEST.because("body.not-json")
                : Problem.INVALID_REQUEST
                        .because("body.bad-syntax")
                        .with("line", at.getLineNr())
                        .with("column", at.getColumnNr());
    }
}
