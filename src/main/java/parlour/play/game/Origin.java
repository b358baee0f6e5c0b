package parlour.play.game;

import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import parlour.rules.Dealer;
import parlour.rules.kind.CommonOptions;

/**
 * Where a game's puzzle came from.
 *
 * @param unforeseeable whether the service chose the secret, by true chance, for this game alone
 */
public record Origin(
        boolean unforeseeable,
        CommonOptions options,
        @Nullable Round round,
        @Nullable LocalDate daily,
        @Nullable Sharing sharing) {
    /** One round of a challenge, counted from 1. */
    public record Round(UUID challenge, int number) {}

    static Origin ofOptions(CommonOptions options, Dealer<?> dealer, @Nullable Sharing sharing) {
        return new Origin(options.seed() == null && !dealer.hasOwnSecrets(), options, null, null, sharing);
    }

    public static Origin ofRound(UUID challenge, int number) {
        return new Origin(false, CommonOptions.NONE, new Round(challenge, number), null, null);
    }

    public static Origin ofDaily(LocalDate date) {
        return new Origin(false, CommonOptions.NONE, null, date, null);
    }
}
