package parlour.people.account;

import java.util.List;

/**
 * Some players, a hundred at most, are about to be deleted. Listeners run outside the writer and delete, a little at a
 * time, whatever a player can have much of. The rest goes with the players' rows.
 */
public record PlayerLeaving(List<Long> ids) {}
