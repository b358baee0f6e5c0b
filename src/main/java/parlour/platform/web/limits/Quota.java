package parlour.platform.web.limits;

/** What is counted, for each caller. */
public enum Quota {
    REQUESTS,
    SIGN_UPS,
    CHALLENGES
}
