package parlour.contest.challenge.playing;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.persistence.Embeddable;
import java.util.List;
import java.util.stream.Stream;
import parlour.rules.Score;
import parlour.rules.Status;

/**
 * The sum of some finished rounds.
 *
 * @param cost of the won rounds alone, so that playing on to a loss never ranks below giving up
 */
@Embeddable
@Schema(name = "CoachScore")
public record Totals(
        @Schema(description = "The rounds finished, which the other counts cover.")
        int finished,

        int won,
        int guesses,
        int incorrect,
        int hints,

        @Schema(description = "The lives lost (Hangman) or guesses used (Mastermind) in the rounds that were won.")
        int cost) {
    public static final Totals ZERO = new Totals(0, 0, 0, 0, 0, 0);

    public Totals plus(Status status, Score score) {
        boolean isWon = status == Status.WON;
        return new Totals(
                finished + 1,
                isWon ? won + 1 : won,
                guesses + score.guesses(),
                incorrect + score.incorrect(),
                hints + score.hints(),
                isWon ? cost + score.cost() : cost);
    }

    /** The 95% Wilson interval of the share of finished rounds that were won. With none finished it is 0 to 1. */
    public List<Double> wonInterval() {
        double z = 1.959964;
        double middle = won + z * z / 2;
        double reach = z * Math.sqrt((double) won * (finished - won) / Math.max(1, finished) + z * z / 4);
        return Stream.of(middle - reach, middle + reach)
                .map(end -> Math.round(1e4 * end / (finished + z * z)) / 1e4)
                .toList();
    }

    public Totals further(Totals other) {
        return finished >= other.finished ? this : other;
    }
}
