package parlour.challenge;

import jakarta.persistence.Embeddable;
import parlour.rules.Score;
import parlour.rules.Status;

/** The sum of some finished rounds. */
@Embeddable
record Totals(int finished, int won, int guesses, int incorrect, int cost) {

    static final Totals ZERO = new Totals(0, 0, 0, 0, 0);

    Totals plus(Status status, Score score) {
        return new Totals(
                finished + 1,
                status == Status.WON ? won + 1 : won,
                guesses + score.guesses(),
                incorrect + score.incorrect(),
                cost + score.cost());
    }

    Totals further(Totals other) {
        return finished >= other.finished ? this : other;
    }

    boolean tiesWith(Totals other) {
        return won == other.won && cost == other.cost;
    }
}
