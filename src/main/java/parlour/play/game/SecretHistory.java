package parlour.play.game;

import java.util.function.Predicate;
import parlour.people.account.Player;
import parlour.platform.storage.write.Transaction;

/** The secrets of each player's last games. */
public interface SecretHistory {
    /** The most games that are kept. */
    int GAMES = 50;

    /** Tells the secrets of that many of the player's last games from all others. */
    Predicate<String> ofLast(Transaction tx, int games, Player player, String kind);
}
