package parlour.play.game;

import java.util.function.Predicate;
import parlour.people.account.Player;

/** The secrets of each player's last games. */
public interface SecretHistory {
    /** The most games that are kept. */
    int GAMES = 50;

    /** Within a command: tells the secrets of that many of the player's last games from all others. */
    Predicate<String> ofLast(int games, Player player, String kind);
}
