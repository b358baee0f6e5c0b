package parlour.player;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import parlour.web.limits.Limited;
import parlour.web.limits.Quota;
import parlour.web.limits.RateLimits;

/** Finds out who is calling and counts the request against them. A bad token counts against its address. */
@Component
class Admission implements HandlerInterceptor {

    private static final String BEARER = "Bearer ";

    private final PlayerService players;
    private final RateLimits limits;

    Admission(PlayerService players, RateLimits limits) {
        this.players = players;
        this.limits = limits;
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        String authorization = request.getHeader(HttpHeaders.AUTHORIZATION);
        Caller caller = authorization == null ? null : holderOf(authorization);
        Quota quota = quotaOf(handler);
        // Each sign-up gives a token, so counting sign-ups by token would count nothing.
        boolean byAddress = quota == Quota.SIGN_UPS;
        limits.charge(quota, caller == null || byAddress ? request.getRemoteAddr() : caller, response);
        if (authorization != null && caller == null) {
            throw PlayerService.badToken();
        }
        request.setAttribute(Caller.ATTRIBUTE, caller);
        return true;
    }

    private @Nullable Caller holderOf(String authorization) {
        if (!authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            return null;
        }
        return players.holderOf(authorization.substring(BEARER.length()).strip())
                .orElse(null);
    }

    private static Quota quotaOf(Object handler) {
        Limited limited = handler instanceof HandlerMethod method ? method.getMethodAnnotation(Limited.class) : null;
        return limited == null ? Quota.REQUESTS : limited.value();
    }
}
