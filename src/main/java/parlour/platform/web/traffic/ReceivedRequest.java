package parlour.platform.web.traffic;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.Map;
import org.springframework.http.MediaType;
import org.springframework.util.StringUtils;
import parlour.platform.web.tomcat.FormFields;

/** A request whose body has already been read. */
final class ReceivedRequest extends HttpServletRequestWrapper {

    private final int maxFormFields;
    private byte[] body;
    private ByteArrayInputStream unread;

    ReceivedRequest(HttpServletRequest request, byte[] body, int maxFormFields) {
        super(request);
        this.maxFormFields = maxFormFields;
        this.body = body;
        unread = new ByteArrayInputStream(body);
    }

    /** Frees the body's memory, since the request itself lives on until a slow client has taken its answer. */
    void forgetBody() {
        body = new byte[0];
        unread = new ByteArrayInputStream(body);
    }

    /** Spring reads a form from here. Tomcat can no longer parse it by itself. */
    @Override
    public Map<String, String[]> getParameterMap() {
        var all = new LinkedHashMap<>(super.getParameterMap());
        if (StringUtils.startsWithIgnoreCase(getContentType(), MediaType.APPLICATION_FORM_URLENCODED_VALUE)) {
            Charset charset = getCharacterEncoding() == null ? UTF_8 : Charset.forName(getCharacterEncoding());
            all.putAll(FormFields.parse(body, charset, maxFormFields));
        }
        return all;
    }

    @Override
    public ServletInputStream getInputStream() {
        return new ServletInputStream() {
            @Override
            public int read() {
                return unread.read();
            }

            @Override
            public int read(byte[] target, int offset, int length) {
                return unread.read(target, offset, length);
            }

            @Override
            public boolean isFinished() {
                return unread.available() == 0;
            }

            @Override
            public boolean isReady() {
                return true;
            }

            @Override
            public void setReadListener(ReadListener listener) {
                throw new IllegalStateException("The body has already arrived");
            }
        };
    }
}
