package parlour.people.account;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.Objects;
import java.util.UUID;
import org.hibernate.annotations.SQLRestriction;
import org.jspecify.annotations.Nullable;
import parlour.people.names.Name;
import parlour.platform.view.ShownName;

/** A player as they are stored. {@link Accounts} changes it by statements, which cannot act on a stale copy. */
@Entity
@Table(name = "player")
@SQLRestriction("(name_key is not null or member_key is not null)") // With neither, it is being deleted.
class Account {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String name;

    private @Nullable String nameKey;

    /** Of the password, or of a member's pin. */
    private @Nullable String secretHash;

    private @Nullable UUID groupId;
    private @Nullable Long hostId;
    private @Nullable String memberKey;

    @SuppressWarnings("UnusedVariable") // Queries read it.
    private @Nullable String nameInGroup;

    private boolean guest;

    private String usualAddresses = "";

    private int membersVersion;

    protected Account() {}

    Account(Name name, @Nullable String passwordHash) {
        this.secretHash = passwordHash;
        this.name = name.text();
        this.nameKey = name.key();
    }

    Account(Name name, HostedGroup hosted, String memberKey, @Nullable String pinHash) {
        this.name = name.text();
        this.groupId = hosted.groupId();
        this.hostId = hosted.hostId();
        this.memberKey = memberKey;
        this.nameInGroup = name.keyInGroup();
        this.guest = hosted.guests();
        this.secretHash = pinHash;
    }

    long id() {
        return id;
    }

    String nameKey() {
        return requireNonNull(nameKey);
    }

    ListedPlayer listed() {
        return new ListedPlayer(name, secretHash != null);
    }

    Login login() {
        return new Login(id, name, groupId, guest, memberKey, secretHash, usualAddresses);
    }

    Player player() {
        return new Player(id, name, groupId, guest);
    }

    TokenHolder holder() {
        return new TokenHolder(player(), membersVersion);
    }

    Member member() {
        return new Member(requireNonNull(memberKey), name, secretHash != null);
    }

    /** A member's name is for their group and its host, and a guest's shows only in their challenge. No public name has brackets. */
    String nameFor(@Nullable Player viewer) {
        boolean shown = groupId == null
                || guest
                || (viewer != null && (viewer.isMemberOf(groupId) || Objects.equals(hostId, viewer.id())));
        return shown ? name : ShownName.HIDDEN;
    }
}
