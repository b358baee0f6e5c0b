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
import parlour.platform.problem.Refusal;
import parlour.platform.view.CommaList;
import parlour.platform.web.ApiRoutes;

/** Refuses a body that is too large or did not arrive, and a query parameter that nothing would read. */
public final class RequestChecks implements HandlerInterceptor {
    /** The request attribute in which a filter leaves its refusal, so that it is answered as any other is. */
    public static final String REFUSAL = "parlour.refusal";

    RequestChecks() {}

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getAttribute(REFUSAL) instanceof Refusal refusal) {
            throw refusal;
        }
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
                throw InputFaults.naming(
                        name,
                        known.isEmpty()
                                ? Problem.INVALID_REQUEST.because("query.takes-no-parameters")
                                : Problem.INVALID_REQUEST
                                        .because("query.unknown-parameter")
                                        .with("known", new CommaList(known)));
            }
            if (values.size() > 1) {
                throw Problem.INVALID_REQUEST
                        .because("query.repeated-parameter")
                        .field(name);
            }
        });
    }
}
