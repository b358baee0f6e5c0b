package parlour.people.group;

import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.ZoneId;
import java.util.UUID;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;
import parlour.people.account.HostedGroup;
import parlour.people.account.Player;
import parlour.platform.storage.Ids;

/** A class, a club or a chat server, or the guests of a challenge. */
@Entity(name = "PlayerGroup")
@DynamicUpdate
@Table(name = "player_group")
class Group {
    static final ZoneId USUAL_ZONE = ZoneId.of("UTC");

    @Id
    private UUID id;

    private long hostId;
    private String title;
    private boolean open = true;
    private ZoneId timeZone = USUAL_ZONE;

    /** Only its challenge knows such a group. */
    private boolean ofGuests;

    /** It was in use at this time. A move does not change it: {@link GroupRetention} catches up when it matters. */
    @SuppressWarnings("UnusedVariable") // Queries read it.
    private Instant usedAt;

    /** Set while its members and their data are being deleted. */
    private boolean deleted;

    protected Group() {}

    Group(long hostId, String title, Instant now) {
        this.id = Ids.next(now);
        this.hostId = hostId;
        this.title = title;
        this.usedAt = now;
    }

    static Group ofGuests(long hostId, Instant now) {
        var group = new Group(hostId, "", now);
        group.ofGuests = true;
        return group;
    }

    UUID id() {
        return id;
    }

    long hostId() {
        return hostId;
    }

    ZoneId timeZone() {
        return timeZone;
    }

    HostedGroup asHosted() {
        return new HostedGroup(id, hostId, ofGuests);
    }

    boolean isOpen() {
        return open;
    }

    boolean isOfGuests() {
        return ofGuests;
    }

    boolean isDeleted() {
        return deleted;
    }

    boolean isHostedBy(@Nullable Player player) {
        return player != null && player.id() == hostId;
    }

    void change(GroupSettings settings) {
        title = requireNonNullElse(settings.title(), title);
        open = requireNonNullElse(settings.open(), open);
        timeZone = requireNonNullElse(settings.timeZone(), timeZone);
    }

    void handTo(Player host) {
        hostId = host.id();
    }

    void markUsedAt(Instant time) {
        usedAt = time;
    }

    void markDeleted() {
        deleted = true;
    }

    GroupView view(@Nullable String host) {
        return new GroupView(id, title, open, timeZone.getId(), host);
    }
}
