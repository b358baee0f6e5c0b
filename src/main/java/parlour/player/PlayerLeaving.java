package parlour.player;

/**
 * A player is about to be deleted. Listeners run outside the writer and delete, a little at a time, whatever the player
 * can have much of. The rest goes with the player's row.
 */
public record PlayerLeaving(Player player) {}
