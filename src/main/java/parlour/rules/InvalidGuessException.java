package parlour.rules;

/** A guess that the rules do not allow. The message is for the player and never holds the secret. */
public final class InvalidGuessException extends RuntimeException {

    public InvalidGuessException(String message) {
        super(message, null, false, false);
    }

    public String detail() {
        return String.valueOf(getMessage());
    }
}
