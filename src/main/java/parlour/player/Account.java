package parlour.player;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A player as they are stored. */
@Entity
@Table(name = "player")
class Account {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String name;

    @SuppressWarnings("UnusedVariable") // Queries read it.
    private @Nullable String nameKey;

    private @Nullable UUID groupId;
    private @Nullable Long hostId;

    protected Account() {}

    Account(Name name) {
        this.name = name.text();
        this.nameKey = name.key();
    }

    Player player() {
        return new Player(id, name, groupId);
    }

    boolean showsNameTo(@Nullable Player viewer) {
        return groupId == null
                || (viewer != null && (viewer.isMemberOf(groupId) || Objects.equals(hostId, viewer.id())));
    }
}
