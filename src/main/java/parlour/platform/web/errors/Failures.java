package parlour.platform.web.errors;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.MessageSourceResolvable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.validation.FieldError;
import org.springframework.validation.method.ParameterValidationResult;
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
import parlour.platform.view.CommaList;
import parlour.platform.web.input.InputFaults;
import tools.jackson.core.JacksonException;

/** Says what any exception means to the caller. */
public final class Failures {
    private static final Logger log = LoggerFactory.getLogger(Failures.class);

    private Failures() {}

    public static Refusal explain(Exception failure) {
        return switch (failure) {
            case Refusal refusal -> refusal;
            case HttpMessageNotReadableException _ ->
                failure.getCause() instanceof JacksonException json ? InputFaults.of(json) : InputFaults.cutShort();
            case InvalidParameterException form
            when form.getErrorCode() == Problem.TOO_LARGE.status() -> InputFaults.tooLarge();
            case InvalidParameterException _ -> Problem.INVALID_REQUEST.because("request.bad-form");
            case MethodArgumentTypeMismatchException mismatch -> InputFaults.of(mismatch);
            case MethodArgumentNotValidException invalid ->
                firstOf(invalid.getAllErrors().stream().map(error -> brokenConstraint("body", error)));
            case HandlerMethodValidationException invalid
            when !invalid.isForReturnValue() ->
                firstOf(invalid.getParameterValidationResults().stream().flatMap(Failures::brokenConstraints));
            case HttpRequestMethodNotSupportedException wrong ->
                Problem.METHOD_NOT_ALLOWED
                        .because("request.wrong-method")
                        .with("allowed", new CommaList(wrong.getHeaders().getValuesAsList(HttpHeaders.ALLOW)));
            case HttpMediaTypeNotSupportedException _ ->
                Problem.UNSUPPORTED_MEDIA_TYPE.because("body.wrong-type").field(HttpHeaders.CONTENT_TYPE);
            case HttpMediaTypeNotAcceptableException wrong ->
                Problem.NOT_ACCEPTABLE
                        .because("request.not-acceptable")
                        .field(HttpHeaders.ACCEPT)
                        .with("types", new CommaList(wrong.getHeaders().getValuesAsList(HttpHeaders.ACCEPT)));
            case ErrorResponse routing when routing.getStatusCode() == HttpStatus.NOT_FOUND -> noSuchPath();
            case ErrorResponse routing
            when routing.getStatusCode().is4xxClientError() -> Problem.INVALID_REQUEST.because("request.malformed");
            case Exception _ when Outage.causedBy(failure) -> Problem.UNAVAILABLE.because("service.no-database");
            case IOException _ -> InputFaults.cutShort();
            default -> {
                log.error("A request failed", failure);
                yield internal();
            }
        };
    }

    /** For a request that the web server refused before Spring saw it. */
    public static Refusal explain(HttpStatus status, @Nullable Throwable failure) {
        if (status.is4xxClientError() && failure instanceof IOException) {
            return InputFaults.cutShort();
        }
        return switch (status) {
            case NOT_FOUND -> noSuchPath();
            case METHOD_NOT_ALLOWED -> Problem.METHOD_NOT_ALLOWED.because("request.refused-method");
            case CONTENT_TOO_LARGE -> InputFaults.tooLarge();
            case INTERNAL_SERVER_ERROR -> internal();
            default -> Problem.INVALID_REQUEST.because("request.not-http");
        };
    }

    private static Refusal internal() {
        return Problem.INTERNAL_ERROR.because("service.failed");
    }

    private static Refusal noSuchPath() {
        return Problem.NOT_FOUND.because("request.no-such-path");
    }

    /** A problem has one field. The validator finds its faults in no fixed order. */
    private static Refusal firstOf(Stream<Refusal> faults) {
        return faults.min(Comparator.comparing(Refusal::getMessage)).orElseThrow();
    }

    private static Stream<Refusal> brokenConstraints(ParameterValidationResult result) {
        String parameter = requireNonNull(result.getMethodParameter().getParameterName());
        return result.getResolvableErrors().stream().map(error -> brokenConstraint(parameter, error));
    }

    /** Bean Validation has worded the rule in the reader's language. The value is left out, as it may be a secret. */
    private static Refusal brokenConstraint(String parameter, MessageSourceResolvable error) {
        return Problem.INVALID_REQUEST
                .because("value.breaks-constraint")
                .field(error instanceof FieldError field ? field.getField() : parameter)
                .with("constraint", List.of(requireNonNull(error.getCodes())).getLast())
                .with("rule", requireNonNull(error.getDefaultMessage()));
    }
}
