package parlour.challenge;

import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.kind.GameOptions;

/** The body of a request for a new challenge: a record with the terms and the game's settings unwrapped into it. */
public interface ChallengeOptions<O extends GameOptions> {
    /** The caller's own secrets, and the name that this game's field for them has. */
    record Secrets(String field, @Nullable List<String> entries) {}

    ChallengeTerms terms();

    Secrets secrets();

    /** The options of one round, with the caller's secret or with none. */
    O gameOptions(@Nullable String secret);
}
