package parlour.people.signin.web;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import parlour.people.account.Caller;
import parlour.people.account.Operator;
import parlour.people.account.Player;
import parlour.people.account.SignedIn;

/** Gives a route its {@link Caller}, {@link Operator} or {@link Player}. A player that is not nullable makes the route need a token. */
final class CallerResolver implements HandlerMethodArgumentResolver {
    /** Reading a type annotation parses the method's bytes anew each time. */
    private final Map<MethodParameter, Boolean> optional = new ConcurrentHashMap<>();

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        Class<?> type = parameter.getParameterType();
        return type == Caller.class || type == Player.class || type == Operator.class;
    }

    @Override
    public @Nullable Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        var caller = (Caller) requireNonNull(request.getAttribute(Caller.ATTRIBUTE, RequestAttributes.SCOPE_REQUEST));
        if (parameter.getParameterType() == Caller.class) {
            if (parameter.hasParameterAnnotation(SignedIn.class)) {
                caller.signedIn();
            }
            return caller;
        }
        if (parameter.getParameterType() == Operator.class) {
            return caller.asOperator();
        }
        return optional.computeIfAbsent(parameter, MethodParameter::isOptional)
                ? caller.player()
                : Player.required(caller.player());
    }
}
