package parlour.platform.web;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import org.springframework.stereotype.Component;
import parlour.platform.view.JsonLines;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/** Writes {@link JsonLines} as {@code application/x-ndjson}. */
@Component
class JsonLinesConverter extends AbstractHttpMessageConverter<JsonLines> {
    private final JsonMapper mapper;

    JsonLinesConverter(JsonMapper mapper) {
        super(MediaType.APPLICATION_NDJSON);
        this.mapper = mapper;
    }

    @Override
    protected boolean supports(Class<?> type) {
        return type == JsonLines.class;
    }

    @Override
    protected boolean canRead(@Nullable MediaType mediaType) {
        return false;
    }

    @Override
    protected JsonLines readInternal(Class<? extends JsonLines> type, HttpInputMessage input) {
        throw new UnsupportedOperationException("This converter only writes");
    }

    @Override
    protected void writeInternal(JsonLines lines, HttpOutputMessage output) throws IOException {
        ObjectWriter json = mapper.writer().with(LocaleContextHolder.getLocale());
        OutputStream body = output.getBody();
        for (Iterator<?> values = lines.values().iterator(); values.hasNext(); ) {
            body.write(json.writeValueAsBytes(values.next()));
            body.write('\n');
        }
    }
}
