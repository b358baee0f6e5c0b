package parlour.contest.challenge.playing;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.persistence.Embeddable;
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

    public Totals further(Totals other) {
        return finished >= other.finished ? this : other;
    }
}
