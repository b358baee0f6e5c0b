package parlour.platform.web.errors;

import java.io.IOException;
import java.io.Writer;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.text.Phrasebook;
import parlour.platform.web.input.AcceptedTypes;
import parlour.platform.web.input.InputFaults;
import tools.jackson.databind.json.JsonMapper;

/** Answers for the requests that Tomcat refuses before Spring sees them, which would get a page of HTML. */
final class ProblemValve extends ErrorReportValve {
    private final JsonMapper mapper;

    ProblemValve(JsonMapper mapper) {
        this.mapper = mapper;
    }

    @Override
    protected void report(Request request, Response response, @Nullable Throwable failure) {
        HttpStatus status = HttpStatus.resolve(response.getStatus());
        if (status == null || !status.isError() || response.getContentWritten() > 0 || !response.setErrorReported()) {
            return;
        }
        var problem = ProblemBody.of(explain(status, failure), status);
        Phrasebook book = Phrasebook.preferring(request.getHeader(HttpHeaders.ACCEPT_LANGUAGE));
        response.setLocale(book.locale());
        boolean asText = AcceptedTypes.wantsOnlyText(request);
        response.setContentType(asText ? MediaType.TEXT_PLAIN_VALUE : MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        response.setHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN, "*");
        try {
            Writer body = response.getReporter();
            if (body != null) {
                body.write(
                        asText
                                ? problem.toText(book) + "\n"
                                : mapper.writer().with(book.locale()).writeValueAsString(problem));
                response.finishResponse();
            }
        } catch (IOException e) {
            containerLog.debug("The client left before its error was written", e);
        }
    }

    private static Refusal explain(HttpStatus status, @Nullable Throwable failure) {
        if (status.is4xxClientError() && failure instanceof IOException) {
            return Failures.unreadable();
        }
        return switch (status) {
            case NOT_FOUND -> Failures.noSuchPath();
            case METHOD_NOT_ALLOWED -> Problem.METHOD_NOT_ALLOWED.because("This path takes another method.");
            case CONTENT_TOO_LARGE -> InputFaults.tooLarge();
            case INTERNAL_SERVER_ERROR -> Failures.internal();
            default ->
                Problem.INVALID_REQUEST.because(
                        "This is not valid HTTP/1.1. Percent-encode the URL, and keep it and the headers under 8 KiB.");
        };
    }
}
