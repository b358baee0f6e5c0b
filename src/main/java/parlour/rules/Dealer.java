package parlour.rules;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import parlour.platform.problem.Refusal;

/** Makes the puzzles that one set of options asks for. */
public interface Dealer<P extends Puzzle> {
    /** Whether the secrets are the caller's own rather than the service's. */
    boolean hasOwnSecrets();

    /** The caller's own secrets in order, where the options give a list of them. */
    default List<SecretEntry> ownEntries() {
        return List.of();
    }

    /** How many different secrets {@link #pick} can give. */
    long choices();

    SecretEntry pick(RandomGenerator random);

    /** Throws {@link Refusal} if the secret cannot be played. */
    P deal(SecretEntry entry, RandomGenerator random);

    default P dealAny(RandomGenerator random) {
        return deal(pick(random), random);
    }

    /** An endless series in which no secret comes twice until every one has come once. */
    default Stream<P> dealDistinct(RandomGenerator random) {
        Set<String> used = new HashSet<>();
        return Stream.generate(() -> {
            if (used.size() == choices()) {
                used.clear();
            }
            SecretEntry entry = pick(random);
            while (!used.add(entry.secret())) {
                entry = pick(random);
            }
            return deal(entry, random);
        });
    }
}
