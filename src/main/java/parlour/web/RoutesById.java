package parlour.web;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/**
 * Spring looks a fixed path up in a table, but tries every route on a path with a variable. This files the routes with
 * an {@code {id}} in that table too. A path that is not found there is still tried against every route.
 */
final class RoutesById extends RequestMappingHandlerMapping {

    private static final Pattern ID = Pattern.compile("/[0-9a-f-]{36}");

    @Override
    protected Set<String> getDirectPaths(RequestMappingInfo route) {
        return route.getPatternValues();
    }

    @Override
    protected @Nullable HandlerMethod lookupHandlerMethod(String path, HttpServletRequest request) throws Exception {
        return super.lookupHandlerMethod(ID.matcher(path).replaceFirst("/{id}"), request);
    }
}
