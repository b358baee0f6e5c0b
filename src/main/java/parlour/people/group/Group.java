package parlour.people.group;

import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.UUID;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;
import parlour.people.account.Player;
import parlour.people.account.Roll;

/** A class, a club or a chat server. */
@Entity(name = "PlayerGroup")
@DynamicUpdate
@Table(name = "player_group")
class Group {
    @Id
    private UUID id;

    private long hostId;
    private String title;
    private boolean open = true;

    /** Set while its members and their data are being deleted. */
    private boolean deleted;

    protected Group() {}

    Group(UUID id, Player host, String title) {
        this.id = id;
        this.hostId = host.id();
        this.title = title;
    }

    UUID id() {
        return id;
    }

    Roll roll() {
        return new Roll(id, hostId);
    }

    boolean isOpen() {
        return open;
    }

    boolean isDeleted() {
        return deleted;
    }

    boolean isHostedBy(Player player) {
        return player.id() == hostId;
    }

    void change(@Nullable String newTitle, @Nullable Boolean nowOpen) {
        title = requireNonNullElse(newTitle, title);
        open = requireNonNullElse(nowOpen, open);
    }

    void markDeleted() {
        deleted = true;
    }

    GroupView view() {
        return new GroupView(id, title, open);
    }
}
