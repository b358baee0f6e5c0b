package parlour.platform.web.limits;

import java.util.Locale;

/** What is counted. Each has a bucket for every caller, so a refused request uses up only its own kind. */
public enum Quota {
    REQUESTS,
    CHALLENGES,

    /** The players and members that an address has added. Signing in and coming back add none. */
    SIGN_UPS,

    /** The same for guests, of whom a school needs many more: they are new in every race. */
    GUESTS,

    /** The look-ups of an address that were answered with 404. */
    WRONG_CODES;

    /** As the headers and the settings spell it. */
    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
