package parlour.platform.web.errors;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Collections;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.web.ReaderLanguage;
import parlour.platform.web.input.AcceptedTypes;

@RestControllerAdvice
class ProblemAdvice {
    /** A browser forgets the Basic password of a proxy in front at any 401, so a page asks for 403 in its place. */
    private static final Pattern PREFERS_NO_401 = Pattern.compile("(?i)(^|,)\\s*no-401\\s*(,|;|$)");

    @ExceptionHandler
    ResponseEntity<ProblemBody> answer(Exception failure, HttpServletRequest request, HttpServletResponse response)
            throws Exception {
        if (response.isCommitted()) {
            // Tomcat then breaks the connection, so that half an answer cannot pass for a whole one.
            throw failure;
        }
        Refusal refusal = Failures.explain(failure);
        HttpStatus status = statusOf(refusal, request);
        ReaderLanguage.announce(request, response);
        var answer = ResponseEntity.status(status)
                .contentType(
                        AcceptedTypes.wantsOnlyText(request)
                                ? MediaType.TEXT_PLAIN
                                : MediaType.APPLICATION_PROBLEM_JSON);
        if (failure instanceof ErrorResponse routing) {
            answer.headers(routing.getHeaders());
        }
        if (status == HttpStatus.UNAUTHORIZED) {
            answer.header(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        if (refusal.retryAfter() != null) {
            answer.header(HttpHeaders.RETRY_AFTER, refusal.retryAfter().toString());
        }
        return answer.body(ProblemBody.of(refusal, status));
    }

    private static HttpStatus statusOf(Refusal refusal, HttpServletRequest request) {
        boolean avoids401 = refusal.problem() == Problem.UNAUTHORIZED
                && Collections.list(request.getHeaders("Prefer")).stream().anyMatch(PREFERS_NO_401.asPredicate());
        return avoids401
                ? HttpStatus.FORBIDDEN
                : HttpStatus.valueOf(refusal.problem().status());
    }
}
