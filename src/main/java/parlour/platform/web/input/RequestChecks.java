package parlour.platform.web.input;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.util.UriComponentsBuilder;
import parlour.platform.problem.Problem;
import parlour.platform.text.Quote;
import parlour.platform.web.ApiRoutes;

/** Refuses a body that says it is too large before reading it, and a query parameter that nothing would read. */
final class RequestChecks implements HandlerInterceptor {

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getContentLengthLong() > InputFaults.MAX_BODY_BYTES) {
            throw InputFaults.tooLarge();
        }
        String query = request.getQueryString();
        HandlerMethod route = ApiRoutes.of(handler);
        if (query != null && route != null) {
            checkQuery(query, route);
        }
        return true;
    }

    private static void checkQuery(String query, HandlerMethod method) {
        List<String> known = Stream.of(method.getMethod().getParameters())
                .filter(parameter -> parameter.isAnnotationPresent(RequestParam.class))
                .map(java.lang.reflect.Parameter::getName)
                .toList();
        var sent = UriComponentsBuilder.newInstance().query(query).build().getQueryParams();
        sent.forEach((name, values) -> {
            if (!known.contains(name)) {
                throw Problem.INVALID_REQUEST.because("Unknown query parameter %s. %s"
                        .formatted(
                                Quote.of(name),
                                known.isEmpty()
                                        ? "This request takes none; fields go in the body."
                                        : "This request takes " + String.join(", ", known) + "."));
            }
            if (values.size() > 1) {
                throw Problem.INVALID_REQUEST.because("Give the query parameter '" + name + "' once.");
            }
        });
    }
}
