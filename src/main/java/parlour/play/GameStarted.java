package parlour.play;

import parlour.kind.GameKind;
import parlour.player.Player;
import parlour.rules.Puzzle;

/** A player has a new game. Listeners run in the transaction that creates it. */
public record GameStarted(GameKind<?, ?, ?> kind, Player player, Puzzle puzzle) {}
