package parlour.clients.terminal;

import parlour.platform.text.Sentence;

/** Something that could not be done. */
final class Failure extends RuntimeException {
    static final String UNREACHABLE = "unreachable";
    static final String TIME_UP = "time-up";

    private final String code;
    private final transient Sentence why;

    /** @param code the service's, where it was the service that refused */
    Failure(String code, Sentence why) {
        super(code);
        this.code = code;
        this.why = why;
    }

    static Failure ofUsage(Sentence why) {
        return new Failure("usage", why);
    }

    boolean is(String other) {
        return code.equals(other);
    }

    Sentence why() {
        return why;
    }
}
