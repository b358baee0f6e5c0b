package parlour.platform.web;

import org.jspecify.annotations.Nullable;
import org.springframework.web.method.HandlerMethod;

/** Tells the API's routes from what else is served: the page, Swagger UI, drawings and health checks. */
public final class ApiRoutes {
    private ApiRoutes() {}

    /** The handler, if it is a method of an {@link ApiController}. */
    public static @Nullable HandlerMethod of(Object handler) {
        return handler instanceof HandlerMethod method && method.getBeanType().isAnnotationPresent(ApiController.class)
                ? method
                : null;
    }
}
