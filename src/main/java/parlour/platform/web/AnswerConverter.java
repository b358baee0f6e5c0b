package parlour.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import org.springframework.stereotype.Component;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;
import tools.jackson.databind.json.JsonMapper;

/**
 * Writes an answer as JSON or as text, in the reader's language. It states the length, so that the answer leaves in one
 * packet, not in chunks.
 */
@Component
class AnswerConverter extends AbstractHttpMessageConverter<Printable> {

    private static final MediaType UTF_8_TEXT = new MediaType(MediaType.TEXT_PLAIN, UTF_8);

    private final JsonMapper mapper;

    AnswerConverter(JsonMapper mapper) {
        super(MediaType.APPLICATION_JSON, MediaType.TEXT_PLAIN, MediaType.APPLICATION_PROBLEM_JSON);
        this.mapper = mapper;
    }

    @Override
    protected boolean supports(Class<?> type) {
        return Printable.class.isAssignableFrom(type);
    }

    @Override
    protected boolean canRead(@Nullable MediaType mediaType) {
        return false;
    }

    @Override
    protected Printable readInternal(Class<? extends Printable> type, HttpInputMessage input) {
        throw new UnsupportedOperationException("This converter only writes");
    }

    @Override
    protected void writeInternal(Printable answer, HttpOutputMessage output) throws IOException {
        HttpHeaders headers = output.getHeaders();
        boolean asText = MediaType.TEXT_PLAIN.equalsTypeAndSubtype(headers.getContentType());
        Locale locale = LocaleContextHolder.getLocale();
        byte[] body = asText
                ? (answer.toText(Phrasebook.of(locale)).stripTrailing() + "\n").getBytes(UTF_8)
                : mapper.writer().with(locale).writeValueAsBytes(answer);
        if (asText) {
            headers.setContentType(UTF_8_TEXT);
        } else if (!MediaType.APPLICATION_PROBLEM_JSON.equalsTypeAndSubtype(headers.getContentType())) {
            headers.setContentType(MediaType.APPLICATION_JSON);
        }

        headers.setContentLength(body.length);
        output.getBody().write(body);
    }
}
