package parlour.people.account;

/**
 * The player whom a token belongs to.
 *
 * @param membersVersion while this stays the same, no member of their groups has been renamed or removed
 */
public record Holder(Player player, int membersVersion) {}
