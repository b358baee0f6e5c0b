package parlour.play.game;

import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import parlour.rules.Dealer;
import parlour.rules.Puzzle;
import parlour.rules.kind.CommonOptions;
import parlour.words.lists.Practices;

/**
 * Where a game's puzzle came from, and on what terms it is played.
 *
 * @param ranked whether a win by its owner counts for the leaderboards
 * @param secretChosen whether its owner chose the secret: their own, one of a list, or that of a seed
 */
public record Origin(
        boolean ranked,
        boolean secretChosen,
        CommonOptions options,
        @Nullable Round round,
        @Nullable LocalDate daily,
        @Nullable Sharing sharing,
        Practices.@Nullable Place practice) {

    /** One round of a challenge, counted from 1. */
    public record Round(UUID challenge, int number) {}

    static Origin ofOptions(CommonOptions options, Dealer<?> dealer, Puzzle puzzle, @Nullable Sharing sharing) {
        boolean chosen = options.seed() != null || dealer.hasOwnSecrets();
        return new Origin(!chosen && puzzle.difficulty() != null, chosen, options, null, null, sharing, null);
    }

    /** A round is ranked if it is work that a group's host has set, and a member plays it. */
    public static Origin ofRound(UUID challenge, int number, @Nullable Integer timeLimit, boolean ranked) {
        var options = new CommonOptions(null, null, null, null, timeLimit);
        return new Origin(ranked, false, options, new Round(challenge, number), null, null, null);
    }

    public static Origin ofDaily(LocalDate date) {
        return new Origin(false, false, CommonOptions.NONE, null, date, null, null);
    }

    Origin at(Practices.Place place) {
        return new Origin(ranked, secretChosen, options, round, daily, sharing, place);
    }
}
