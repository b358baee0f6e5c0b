package parlour.platform.web.limits;

/** What a caller has left of their rate limit. A route takes it as a parameter if one request can count as many. */
public interface Allowance {
    /** The request attribute that holds it. */
    String ATTRIBUTE = "parlour.allowance";

    /** Counts this request, which has been counted once, as so many. It is refused if they are not left. */
    void countAsRequests(int count);
}
