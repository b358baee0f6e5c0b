package parlour.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;

final class PrintableConverter extends AbstractHttpMessageConverter<Printable> {

    private static final MediaType UTF_8_TEXT = new MediaType(MediaType.TEXT_PLAIN, UTF_8);

    PrintableConverter() {
        super(MediaType.TEXT_PLAIN);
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
        throw new UnsupportedOperationException("Text is for answers only");
    }

    @Override
    protected void writeInternal(Printable answer, HttpOutputMessage output) throws IOException {
        byte[] text = (answer.toText().stripTrailing() + "\n").getBytes(UTF_8);
        output.getHeaders().setContentType(UTF_8_TEXT);
        output.getHeaders().setContentLength(text.length);
        output.getBody().write(text);
    }
}
