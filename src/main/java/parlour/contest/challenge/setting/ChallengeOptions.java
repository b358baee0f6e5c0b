package parlour.contest.challenge.setting;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.rules.SecretEntry;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameOptions;

/** The body of a request for a new challenge: a record with the terms and the game's settings unwrapped into it. */
public interface ChallengeOptions<O extends GameOptions> {
    /**
     * One of the game's own fields that can give the secrets.
     *
     * @param entries null if the field was left out
     */
    record Source(String field, @Nullable List<SecretEntry> entries) {
        public static <T> Source of(String field, @Nullable List<T> values, Function<T, SecretEntry> entry) {
            return new Source(
                    field, values == null ? null : values.stream().map(entry).toList());
        }
    }

    ChallengeTerms terms();

    List<Source> sources(GameKind<O, ?, ?> kind);

    /** The options of one round, with the caller's secret or with none. */
    O gameOptions(@Nullable String secret);
}
