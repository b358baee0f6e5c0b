package parlour.play.game;

import java.util.UUID;
import parlour.people.account.Player;

/** Lets someone read other players' rounds of a challenge, with their moves and reviews, but never move in them. */
public interface RoundReaders {

    /** Asked only about someone else's game. The challenge may have been deleted. */
    boolean mayRead(UUID challenge, Player reader);
}
