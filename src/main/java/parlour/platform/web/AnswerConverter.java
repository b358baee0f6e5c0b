package parlour.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import parlour.platform.view.Printable;
import tools.jackson.databind.json.JsonMapper;

/** Writes an answer as JSON or as text. It states the length, so that the answer leaves in one packet, not in chunks. */
final class AnswerConverter extends AbstractHttpMessageConverter<Printable> {

    private static final MediaType UTF_8_TEXT = new MediaType(MediaType.TEXT_PLAIN, UTF_8);

    private final JsonMapper mapper;

    AnswerConverter(JsonMapper mapper) {
        super(MediaType.APPLICATION_JSON, MediaType.TEXT_PLAIN);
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
        byte[] body =
                asText ? (answer.toText().stripTrailing() + "\n").getBytes(UTF_8) : mapper.writeValueAsBytes(answer);
        headers.setContentType(asText ? UTF_8_TEXT : MediaType.APPLICATION_JSON);
        headers.setContentLength(body.length);
        output.getBody().write(body);
    }
}
