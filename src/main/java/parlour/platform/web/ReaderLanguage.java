package parlour.platform.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.http.HttpHeaders;
import org.springframework.util.StringUtils;
import parlour.platform.text.Phrasebook;

/** Answers come in the language that {@code Accept-Language} asks for, and never in the machine's. */
public final class ReaderLanguage {
    private ReaderLanguage() {}

    public static Phrasebook of(HttpServletRequest request) {
        String[] lines = StringUtils.toStringArray(request.getHeaders(HttpHeaders.ACCEPT_LANGUAGE));
        return Phrasebook.preferring(lines.length == 0 ? null : String.join(",", lines));
    }

    /** Says in the answer's headers which language it is in, and that another request may get another. */
    public static void announce(HttpServletRequest request, HttpServletResponse response) {
        response.setHeader(HttpHeaders.CONTENT_LANGUAGE, of(request).locale().toLanguageTag());
        if (!response.getHeaders(HttpHeaders.VARY).contains(HttpHeaders.ACCEPT_LANGUAGE)) {
            response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_LANGUAGE);
        }
    }
}
