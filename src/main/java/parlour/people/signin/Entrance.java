package parlour.people.signin;

import parlour.people.account.Player;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.write.Transaction;

/** The terms on which a group, or a challenge that takes guests, lets people in. */
public interface Entrance {
    /** Whether it takes anyone new. */
    boolean isOpen();

    /** The answer to everyone who does not get in while it is not open. */
    Refusal closed();

    /** The first step of the command. It keeps the group from being deleted meanwhile, or refuses. */
    void hold(Transaction tx);

    /** The last step of the command, which may refuse too. */
    default void admit(Transaction tx, Player player, boolean isNew) {}
}
