package parlour.people.account;

import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * A player, with what it takes to let them in.
 *
 * @param secretHash of their password or pin
 * @param usualAddresses short hashes of the last few addresses at which they proved who they are
 */
public record Login(
        long id,
        String name,
        @Nullable UUID groupId,
        boolean isGuest,
        @Nullable String memberKey,
        @Nullable String secretHash,
        String usualAddresses) {

    private static final int MAX_ADDRESSES = 8;

    /** Too short to tell which address it was. */
    private static final int HASH_LENGTH = 5;

    public Player player() {
        return new Player(id, name, groupId, isGuest);
    }

    public boolean isUsualAt(String address) {
        return usualAddresses.contains(markOf(address));
    }

    String usualAddressesWith(String address) {
        String mark = markOf(address);
        String all = mark + usualAddresses.replace(mark, "");
        return all.substring(0, Math.min(all.length(), MAX_ADDRESSES * mark.length()));
    }

    private String markOf(String address) {
        return DigestUtils.sha256Hex(id + " " + address).substring(0, HASH_LENGTH) + " ";
    }

    /** Keeps the hashes out of debug logs. */
    @Override
    public String toString() {
        return "Login " + id;
    }
}
