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

    public static String requireAtMost(String name, String text, int characters) {
        if (text.codePointCount(0, text.length()) > characters) {
            throw new InvalidOptionException("'%s' can have at most %s characters.".formatted(name, characters));
        }
        return text;
    }
}
