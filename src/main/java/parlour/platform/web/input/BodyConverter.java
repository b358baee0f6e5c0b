package parlour.platform.web.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractSmartHttpMessageConverter;
import org.springframework.http.converter.FormHttpMessageConverter;
import org.springframework.stereotype.Component;
import org.springframework.util.MultiValueMap;
import parlour.platform.problem.Problem;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.json.JsonMapper;

/** Reads JSON or a form into a record. A form goes through the JSON mapper too, so that both meet the same rules. */
@Component
class BodyConverter extends AbstractSmartHttpMessageConverter<Record> {
    private static final ResolvableType FORM =
            ResolvableType.forClassWithGenerics(MultiValueMap.class, String.class, String.class);

    private final FormHttpMessageConverter forms = new FormHttpMessageConverter();
    private final JsonMapper mapper;

    BodyConverter(JsonMapper mapper) {
        super(
                MediaType.APPLICATION_JSON,
                new MediaType("application", "*+json"),
                MediaType.APPLICATION_FORM_URLENCODED);
        this.mapper = mapper;
    }

    @Override
    public boolean canRead(ResolvableType type, @Nullable MediaType mediaType) {
        return type.toClass().isRecord() && canRead(mediaType);
    }

    @Override
    public boolean canWrite(ResolvableType type, Class<?> valueType, @Nullable MediaType mediaType) {
        return false;
    }

    @Override
    public Record read(ResolvableType type, HttpInputMessage input, @Nullable Map<String, Object> hints)
            throws IOException {
        JavaType target = resolved(type);
        MediaType sent = requireNonNullElse(input.getHeaders().getContentType(), MediaType.APPLICATION_JSON);
        if (MediaType.APPLICATION_FORM_URLENCODED.includes(sent)) {
            return readForm(target, input);
        }
        byte[] json = inUtf8(input.getBody().readAllBytes(), sent.getCharset());
        try {
            return mapper.readValue(json, target);
        } catch (JacksonException e) {
            throw InputFaults.of(e, json);
        }
    }

    @Override
    protected void writeInternal(
            Record answer, ResolvableType type, HttpOutputMessage output, @Nullable Map<String, Object> hints) {
        throw new UnsupportedOperationException("This converter only reads");
    }

    /** A route that both games inherit declares its body with a type variable, which Spring has resolved. */
    private JavaType resolved(ResolvableType type) {
        JavaType[] parameters =
                Stream.of(type.getGenerics()).map(this::resolved).toArray(JavaType[]::new);
        return mapper.getTypeFactory().constructParametricType(type.toClass(), parameters);
    }

    private static byte[] inUtf8(byte[] text, @Nullable Charset stated) {
        return stated == null || stated.equals(UTF_8) ? text : new String(text, stated).getBytes(UTF_8);
    }

    private Record readForm(JavaType target, HttpInputMessage input) throws IOException {
        @SuppressWarnings("unchecked") // It gives the type that it is asked for.
        var form = (MultiValueMap<String, String>) forms.read(FORM, input, null);
        try {
            return mapper.convertValue(fieldsOf(form), target);
        } catch (JacksonException e) {
            throw InputFaults.of(e);
        }
    }

    /** A name with a dot, such as {@code layout.separator}, is that of a field within an object. */
    private static Map<String, Object> fieldsOf(MultiValueMap<String, String> form) {
        Map<String, Object> fields = new LinkedHashMap<>();
        Map<String, Map<String, Object>> objects = new LinkedHashMap<>();
        form.forEach((name, values) -> {
            String[] path = checkName(name).split("\\.", 2);
            if (path.length == 2 && !form.containsKey(path[0])) {
                objects.computeIfAbsent(path[0], _ -> new LinkedHashMap<>()).put(path[1], oneOrMany(values));
            } else {
                fields.put(name, oneOrMany(values));
            }
        });
        fields.putAll(objects);
        return fields;
    }

    private static String checkName(String name) {
        if (name.strip().startsWith("{") || name.strip().startsWith("[")) {
            throw Problem.UNSUPPORTED_MEDIA_TYPE.because("body.json-as-form").field(HttpHeaders.CONTENT_TYPE);
        }
        return name;
    }

    private static Object oneOrMany(List<String> values) {
        List<String> texts =
                values.stream().map(value -> value == null ? "" : value).toList();
        return texts.size() == 1 ? texts.getFirst() : texts;
    }
}
