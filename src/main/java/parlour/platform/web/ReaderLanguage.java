package parlour.platform.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.http.HttpHeaders;
import org.springframework.util.StringUtils;
import parlour.platform.text.Phrasebook;

/** Answers come in the language that {@code Accept-Language} asks for, and never in the machine's. */
public final class ReaderLanguage {
    /** It takes the place of the three headers that Spring's CORS filter has added, and so names the origin. */
    private static final String VARIES_BY = "Origin, Accept, Accept-Language, Authorization";

    private ReaderLanguage() {}

    public static Phrasebook of(HttpServletRequest request) {
        String[] lines = StringUtils.toStringArray(request.getHeaders(HttpHeaders.ACCEPT_LANGUAGE));
        return Phrasebook.preferring(lines.length == 0 ? null : String.join(",", lines));
    }

    /** Says in the answer's headers which language it is in, and that another request may get another. */
    public static void announce(HttpServletRequest request, HttpServletResponse response) {
        response.setHeader(HttpHeaders.CONTENT_LANGUAGE, of(request).locale().toLanguageTag());
        response.setHeader(HttpHeaders.VARY, VARIES_BY);
    }
}
