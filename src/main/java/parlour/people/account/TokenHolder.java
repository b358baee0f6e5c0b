package parlour.people.account;

/**
 * The player whom a token belongs to.
 *
 * @param membersVersion while this stays the same, no member of their groups has been renamed or removed
 */
public record TokenHolder(Player player, int membersVersion) {}
