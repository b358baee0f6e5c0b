package parlour.platform.web.tomcat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import parlour.platform.text.Phrasebook;
import parlour.platform.web.ReaderLanguage;
import parlour.platform.web.errors.Failures;
import parlour.platform.web.errors.ProblemBody;
import parlour.platform.web.input.AcceptedTypes;
import tools.jackson.databind.json.JsonMapper;

/** Answers for the requests that Tomcat refuses before Spring sees them, which would get a page of HTML. */
final class ProblemValve extends ErrorReportValve {
    private static final Logger log = LoggerFactory.getLogger(ProblemValve.class);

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
        var problem = ProblemBody.of(Failures.explain(status, failure), status);
        Phrasebook book = ReaderLanguage.of(request);
        ReaderLanguage.announce(request, response);
        boolean asText = AcceptedTypes.wantsOnlyText(request);
        response.setContentType(asText ? MediaType.TEXT_PLAIN_VALUE : MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        response.setCharacterEncoding(UTF_8);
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
            log.debug("The client left before its error was written", e);
        }
    }
}
