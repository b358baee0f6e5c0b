package parlour.platform.web.limits;

import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import parlour.platform.problem.Problem;

/** One request's claim on the rate limits. A route takes it as a parameter if one request can count as many. */
public final class Allowance {
    /** The request attribute that holds it. */
    public static final String ATTRIBUTE = "parlour.allowance";

    private final Quota quota;
    private final String address;
    private final Object caller;
    private final HttpServletResponse response;

    /** Both are null while the limits are off. */
    private final @Nullable Meter requests;

    private final @Nullable Meter own;

    Allowance(Map<Quota, Meter> meters, Quota quota, String address, Object caller, HttpServletResponse response) {
        this.quota = quota;
        this.address = address;
        this.caller = caller;
        this.response = response;
        requests = meters.get(Quota.REQUESTS);
        own = meters.get(quota);
    }

    /** Counts this request, which has been counted once, as so many. It is refused if they are not left. */
    public void countAsRequests(int count) {
        if (requests != null && count > 1) {
            requests.take(caller, count - 1, response);
        }
    }

    /** Corrects the count, now that the answer shows what kind of request it was. */
    public void settle(int status) {
        if (requests == null || own == null) {
            return;
        }
        switch (quota) {
            case CHALLENGES -> {
                if (status == Problem.UNAVAILABLE.status()) {
                    own.giveBack(caller);
                }
            }
            case SIGN_UPS, GUESTS -> {
                if (status == HttpStatus.CREATED.value()) {
                    requests.giveBack(caller);
                }
            }
            case WRONG_CODES -> {
                if (status == Problem.NOT_FOUND.status()) {
                    own.takeAnyway(address);
                }
            }
            case REQUESTS -> {}
        }
    }

    void admit() {
        if (requests == null || own == null) {
            return;
        }
        if (quota == Quota.REQUESTS || quota == Quota.CHALLENGES) {
            own.take(caller, 1, response);
            return;
        }
        // It is a plain request until it turns out to be more.
        requests.take(caller, 1, response);
        own.forecast(address, response);
        if (quota == Quota.WRONG_CODES) {
            own.requireSome(address);
        }
    }
}
