package parlour.rules;

/** An option that no game can be played with. The message is for the caller and never holds the secret. */
public final class InvalidOptionException extends RuntimeException {

    public InvalidOptionException(String message) {
        super(message, null, false, false);
    }

    public String detail() {
        return String.valueOf(getMessage());
    }

    public static int requireBetween(String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw new InvalidOptionException("'%s' must be from %s to %s, not %s.".formatted(name, min, max, value));
        }
        return value;
    }
}
