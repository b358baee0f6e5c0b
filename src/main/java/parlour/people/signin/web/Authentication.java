package parlour.people.signin.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import parlour.people.account.Caller;
import parlour.people.account.GuestsMay;
import parlour.people.account.MemberLookup;
import parlour.people.account.Player;
import parlour.people.account.TokenHolder;
import parlour.people.account.TokenHolders;
import parlour.platform.problem.Problem;
import parlour.platform.web.ApiRoutes;
import parlour.platform.web.limits.Allowance;
import parlour.platform.web.limits.CountsAs;
import parlour.platform.web.limits.Quota;
import parlour.platform.web.limits.RateLimits;
import parlour.platform.work.ClientAddress;

/**
 * Finds out who is calling the API, and counts the request against the token's holder, whichever member they act as. A
 * bad token counts against its address.
 */
@Component
class Authentication implements HandlerInterceptor {
    /** For a client behind a proxy that needs {@code Authorization} for a password of its own. */
    private static final String TOKEN_HEADER = "Parlour-Token";

    private static final String BEARER = "Bearer ";
    private static final String BASIC = "Basic ";

    private final TokenHolders holders;
    private final MemberLookup members;
    private final OperatorSettings operator;
    private final RateLimits limits;

    Authentication(TokenHolders holders, @Lazy MemberLookup members, OperatorSettings operator, RateLimits limits) {
        this.members = members;
        this.operator = operator;
        this.holders = holders;
        this.limits = limits;
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        String address = ClientAddress.ofCaller().orElseThrow();
        HandlerMethod route = ApiRoutes.of(handler);
        if (route == null) {
            limits.admit(Quota.REQUESTS, address, null, response);
            return true;
        }
        String token = tokenOf(request);
        boolean isOperator = token != null && operator.isToken(token);
        TokenHolder holder =
                token == null || isOperator ? null : holders.of(token).orElse(null);
        Player own = holder == null ? null : holder.player();
        CountsAs limited = route.getMethodAnnotation(CountsAs.class);
        Quota quota = limited == null ? Quota.REQUESTS : limited.value();
        Allowance allowance = limits.admit(quota, address, Player.idOf(own), response);
        if (token != null && own == null && !isOperator && !route.hasMethodAnnotation(TakesReplacedToken.class)) {
            throw Caller.badToken();
        }
        if (own != null && own.isGuest() && !route.hasMethodAnnotation(GuestsMay.class)) {
            throw Caller.notForGuests();
        }
        String member = request.getHeader(MemberLookup.HEADER);
        var caller = new Caller(address, token, own, own, isOperator);
        request.setAttribute(
                Caller.ATTRIBUTE,
                member == null ? caller : new Caller(address, token, own, actedAs(member, holder, caller), isOperator));
        request.setAttribute(Allowance.ATTRIBUTE, allowance);
        return true;
    }

    @Override
    public void afterCompletion(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable Exception failure) {
        if (request.getAttribute(Allowance.ATTRIBUTE) instanceof Allowance allowance) {
            allowance.settle(response.getStatus());
        }
    }

    private Player actedAs(String member, @Nullable TokenHolder host, Caller caller) {
        if (host == null) {
            Problem problem = caller.isOperator() ? Problem.FORBIDDEN : Problem.UNAUTHORIZED;
            throw problem.because("token.hosts-needed").field(MemberLookup.HEADER);
        }
        return members.actedAsBy(host, caller, member);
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
