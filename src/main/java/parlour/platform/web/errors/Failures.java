package parlour.platform.web.errors;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.stream.Stream;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.MessageSourceResolvable;
import org.springframework.http.HttpStatus;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.validation.FieldError;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotAcceptableException;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.method.annotation.HandlerMethodValidationException;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.Outage;
import parlour.platform.web.input.InputFaults;
import tools.jackson.core.JacksonException;

/** Says what any exception means to the caller. */
public final class Failures {

    private static final Logger log = LoggerFactory.getLogger(Failures.class);

    private static final int MAX_FAULTS = 5;

    private Failures() {}

    public static Refusal explain(Exception failure) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof HttpMessageNotReadableException) {
            return failure.getCause() instanceof JacksonException json ? InputFaults.of(json) : unreadable();
        }
        if (failure instanceof InvalidParameterException parameters) {
            return parameters.getErrorCode() == HttpStatus.CONTENT_TOO_LARGE.value()
                    ? InputFaults.tooLarge()
                    : Problem.INVALID_REQUEST.because(
                            "The form or query has too many fields, or is not percent-encoded UTF-8."
                                    + " JSON needs the header 'Content-Type: application/json'.");
        }
        if (failure instanceof MethodArgumentTypeMismatchException mismatch) {
            return Problem.INVALID_REQUEST.because(
                    "'%s' must be %s.".formatted(mismatch.getName(), InputFaults.expected(mismatch.getRequiredType())));
        }
        if (failure instanceof MethodArgumentNotValidException invalid) {
            return invalid(invalid.getAllErrors().stream().map(error -> describe("body", error)));
        }
        if (failure instanceof HandlerMethodValidationException invalid && !invalid.isForReturnValue()) {
            return invalid(invalid.getParameterValidationResults().stream()
                    .flatMap(result -> result.getResolvableErrors().stream()
                            .map(error -> describe(result.getMethodParameter().getParameterName(), error))));
        }
        if (failure instanceof ErrorResponse response
                && response.getStatusCode().is4xxClientError()) {
            return ofRouting(response);
        }
        if (Outage.causedBy(failure)) {
            return Problem.UNAVAILABLE.because("The database cannot be reached. Try again shortly.");
        }
        if (failure instanceof IOException) {
            return unreadable();
        }
        log.error("A request failed", failure);
        return internal();
    }

    static Refusal internal() {
        return Problem.INTERNAL_ERROR.because("The service failed. Its log has the cause.");
    }

    static Refusal noSuchPath() {
        return Problem.NOT_FOUND.because("Nothing is at this path. /swagger-ui.html lists the API.");
    }

    private static Refusal invalid(Stream<String> faults) {
        return Problem.INVALID_REQUEST.because(faults.sorted().limit(MAX_FAULTS).collect(joining(" ")));
    }

    /** A failed Bean Validation constraint. It leaves out the value, which may be a secret. */
    private static String describe(@Nullable String parameter, MessageSourceResolvable error) {
        return "'%s' %s."
                .formatted(error instanceof FieldError field ? field.getField() : parameter, error.getDefaultMessage());
    }

    static Refusal unreadable() {
        return Problem.INVALID_REQUEST.because("The body could not be read to its end. Send it again.");
    }

    private static Refusal ofRouting(ErrorResponse response) {
        if (response instanceof HttpRequestMethodNotSupportedException) {
            return Problem.METHOD_NOT_ALLOWED.because(
                    "This path takes " + response.getHeaders().getFirst("Allow") + ".");
        }
        if (response instanceof HttpMediaTypeNotSupportedException) {
            return Problem.UNSUPPORTED_MEDIA_TYPE.because(
                    "Send JSON with the header 'Content-Type: application/json', or a URL-encoded form.");
        }
        if (response instanceof HttpMediaTypeNotAcceptableException) {
            return Problem.NOT_ACCEPTABLE.because("Leave out the Accept header, or let it allow "
                    + response.getHeaders().getFirst("Accept") + ".");
        }
        return response.getStatusCode() == HttpStatus.NOT_FOUND
                ? noSuchPath()
                : Problem.INVALID_REQUEST.because("The request is malformed. /swagger-ui.html shows its form.");
    }
}
