package parlour.play.game;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import parlour.people.account.Player;
import parlour.platform.storage.write.Transaction;
import parlour.rules.Move;
import parlour.rules.Score;
import parlour.rules.Status;
import parlour.rules.kind.GameFacts;
import parlour.rules.kind.Snapshot;

/**
 * A game has ended for one of its players. A shared game has one of these for its owner and for each other player who
 * moved in it. Listeners run in the transaction of the last move, so they see each exactly once.
 */
public record GameFinished(
        Transaction tx, String kind, Player player, Snapshot<?> game, Score score, Instant at, Part part) {

    /**
     * What the player had to do with the game.
     *
     * @param played false for an owner who only set the game for others, or who gave it its secret
     * @param points what a win earns on the player's leaderboard; null if it does not count there
     */
    public record Part(
            boolean began, boolean played, @Nullable Integer points) {}

    public GameFacts facts() {
        return game.facts();
    }

    public boolean won() {
        return facts().status() == Status.WON;
    }

    public boolean gaveUp() {
        return game.lastMove().is(Move.Kind.GIVE_UP) && !facts().timedOut();
    }
}
