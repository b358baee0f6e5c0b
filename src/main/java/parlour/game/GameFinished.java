package parlour.game;

import java.time.Instant;
import parlour.player.Caller;
import parlour.rules.Score;
import parlour.rules.Status;

/** A player's game has ended. Listeners run in the transaction of the last move, so they see each game exactly once. */
public record GameFinished(
        String kind, Caller player, Origin origin, Status status, Score score, boolean ranked, int points, Instant at) {

    public boolean won() {
        return status == Status.WON;
    }
}
