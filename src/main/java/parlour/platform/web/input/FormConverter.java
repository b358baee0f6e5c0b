package parlour.platform.web.input;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import org.springframework.http.converter.FormHttpMessageConverter;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.util.MultiValueMap;
import parlour.platform.problem.Problem;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** Reads a form through the JSON mapper, so that both kinds of body meet the same rules. */
final class FormConverter extends AbstractHttpMessageConverter<Record> {

    private static final ResolvableType FORM =
            ResolvableType.forClassWithGenerics(MultiValueMap.class, String.class, String.class);

    private final FormHttpMessageConverter forms = new FormHttpMessageConverter();
    private final JsonMapper mapper;

    FormConverter(JsonMapper mapper) {
        super(MediaType.APPLICATION_FORM_URLENCODED);
        this.mapper = mapper;
    }

    @Override
    protected boolean supports(Class<?> type) {
        return type.isRecord();
    }

    @Override
    protected boolean canWrite(@Nullable MediaType mediaType) {
        return false;
    }

    @Override
    protected Record readInternal(Class<? extends Record> type, HttpInputMessage input) throws IOException {
        @SuppressWarnings("unchecked") // It gives the type that it is asked for.
        var form = (MultiValueMap<String, String>) forms.read(FORM, input, null);
        Map<String, Object> fields = new LinkedHashMap<>();
        form.forEach((name, values) -> fields.put(checkName(name), oneOrMany(values)));
        try {
            return mapper.convertValue(fields, type);
        } catch (JacksonException e) {
            throw new HttpMessageNotReadableException("Unreadable form", e, input);
        }
    }

    @Override
    protected void writeInternal(Record answer, HttpOutputMessage output) {
        throw new UnsupportedOperationException("Forms are for requests only");
    }

    private static String checkName(String name) {
        if (name.strip().startsWith("{") || name.strip().startsWith("[")) {
            throw Problem.UNSUPPORTED_MEDIA_TYPE.because(
                    "This is JSON sent as a form. Add the header 'Content-Type: application/json'.");
        }
        return name;
    }

    private static Object oneOrMany(List<String> values) {
        List<String> texts =
                values.stream().map(value -> value == null ? "" : value).toList();
        return texts.size() == 1 ? texts.get(0) : texts;
    }
}
