package parlour.rules;

import org.jspecify.annotations.Nullable;

/** A secret as a list has it, with the clue that shows from the start if it has one. */
public record SecretEntry(String secret, @Nullable String clue) {
    public SecretEntry(String secret) {
        this(secret, null);
    }
}
