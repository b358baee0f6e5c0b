package parlour.people.account;

import parlour.platform.storage.write.Payer;

/** Finds the member whom a host acts as. */
public interface MemberLookup {
    String HEADER = "Parlour-Member";

    /** The header is {@code <group id>/<key>}. An unknown key becomes a member. */
    Player actedAsBy(TokenHolder host, Payer payer, String header);
}
