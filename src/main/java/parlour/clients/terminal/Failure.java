package parlour.clients.terminal;

/** Something that could not be done, in words for the player. */
final class Failure extends RuntimeException {

    static final String UNREACHABLE = "unreachable";

    private final String code;
    private final String text;

    /** @param code the service's, where it was the service that refused */
    Failure(String code, String text) {
        super(text);
        this.code = code;
        this.text = text;
    }

    boolean is(String other) {
        return code.equals(other);
    }

    String text() {
        return text;
    }
}
