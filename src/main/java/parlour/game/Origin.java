package parlour.game;

import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where a game's puzzle came from.
 *
 * @param fresh whether the service chose the secret, by true chance, for this game alone
 * @param challengeId also set for a daily puzzle, which is kept as a challenge of one round
 */
public record Origin(
        boolean fresh,
        @Nullable String seed,
        @Nullable UUID challengeId,
        @Nullable Integer round,
        @Nullable LocalDate daily) {

    static Origin ofOptions(@Nullable String seed, boolean ownSecret) {
        return new Origin(seed == null && !ownSecret, seed, null, null, null);
    }

    public static Origin ofRound(UUID challengeId, int round, @Nullable LocalDate daily) {
        return new Origin(false, null, challengeId, round, daily);
    }
}
