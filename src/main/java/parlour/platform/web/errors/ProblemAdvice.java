package parlour.platform.web.errors;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.web.input.AcceptedTypes;

@RestControllerAdvice
class ProblemAdvice {

    @ExceptionHandler
    ResponseEntity<ProblemBody> answer(Exception failure, HttpServletRequest request, HttpServletResponse response)
            throws Exception {
        if (response.isCommitted()) {
            // Tomcat then breaks the connection, so that half an answer cannot pass for a whole one.
            throw failure;
        }
        Refusal refusal = Failures.explain(failure);
        var answer = ResponseEntity.status(refusal.problem().status())
                .contentType(
                        AcceptedTypes.wantsOnlyText(request)
                                ? MediaType.TEXT_PLAIN
                                : MediaType.APPLICATION_PROBLEM_JSON);
        if (failure instanceof ErrorResponse routing) {
            answer.headers(routing.getHeaders());
        }
        if (refusal.problem() == Problem.UNAUTHORIZED) {
            answer.header(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        if (refusal.retryAfter() != null) {
            answer.header(HttpHeaders.RETRY_AFTER, refusal.retryAfter().toString());
        }
        return answer.body(ProblemBody.of(refusal));
    }
}
