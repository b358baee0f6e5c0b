package parlour.player.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import parlour.player.Caller;
import parlour.player.Player;
import parlour.player.TokenHolders;
import parlour.web.ApiRoutes;
import parlour.web.limits.Allowance;
import parlour.web.limits.Limited;
import parlour.web.limits.Quota;
import parlour.web.limits.RateLimits;

/** Finds out who is calling the API, and counts the request against them. A bad token counts against its address. */
@Component
class Authentication implements HandlerInterceptor {
    /** For a client behind a proxy that needs {@code Authorization} for a password of its own. */
    private static final String TOKEN_HEADER = "Parlour-Token";

    private static final String BEARER = "Bearer ";
    private static final String BASIC = "Basic ";

    private final TokenHolders holders;
    private final RateLimits limits;

    Authentication(TokenHolders holders, RateLimits limits) {
        this.holders = holders;
        this.limits = limits;
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        HandlerMethod route = ApiRoutes.of(handler);
        if (route == null) {
            limits.charge(Quota.REQUESTS, request.getRemoteAddr(), 1, response);
            return true;
        }
        String token = tokenOf(request);
        Player player = token == null ? null : holders.of(token).orElse(null);
        var caller = new Caller(request.getRemoteAddr(), token, player);
        Limited limited = route.getMethodAnnotation(Limited.class);
        Quota quota = limited == null ? Quota.REQUESTS : limited.value();
        // Each sign-up gives a token, so counting sign-ups by token would count nothing.
        Object counted = player == null || quota == Quota.SIGN_UPS ? caller.address() : player.id();
        limits.charge(quota, counted, 1, response);
        if (token != null && player == null && !route.hasMethodAnnotation(TakesReplacedToken.class)) {
            throw Caller.badToken();
        }
        request.setAttribute(Caller.ATTRIBUTE, caller);
        request.setAttribute(
                Allowance.ATTRIBUTE, (Allowance) count -> limits.charge(quota, counted, count - 1, response));
        return true;
    }

    /** A Basic password is a proxy's business. Anything else in {@code Authorization} is meant as a token. */
    private static @Nullable String tokenOf(HttpServletRequest request) {
        String own = request.getHeader(TOKEN_HEADER);
        String authorization = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (own != null || authorization == null || StringUtils.startsWithIgnoreCase(authorization, BASIC)) {
            return own;
        }
        return StringUtils.startsWithIgnoreCase(authorization, BEARER)
                ? authorization.substring(BEARER.length()).strip()
                : "";
    }
}
