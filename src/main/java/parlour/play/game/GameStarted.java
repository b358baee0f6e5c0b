package parlour.play.game;

import parlour.people.account.Player;
import parlour.platform.storage.write.Transaction;
import parlour.rules.Puzzle;
import parlour.rules.kind.GameKind;

/** A player has a new game. Listeners run in the transaction that creates it. */
public record GameStarted(Transaction tx, GameKind<?, ?, ?> kind, Player player, Puzzle puzzle) {}
