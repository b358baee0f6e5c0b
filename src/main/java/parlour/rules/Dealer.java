package parlour.rules;

import java.util.random.RandomGenerator;

/** Makes the puzzles that one set of options asks for. */
public interface Dealer<P extends Puzzle> {

    /** Whether the secrets are the caller's own rather than the service's. */
    boolean hasOwnSecrets();

    /** How many different secrets {@link #pick} can give. */
    long choices();

    String pick(RandomGenerator random);

    /** Throws {@link parlour.rules.InvalidOptionException} if the secret cannot be played. */
    P deal(String secret, RandomGenerator random);
}
