package parlour.player;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** A player as they are stored. */
@Entity
@Table(name = "player")
class Account {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String name;

    @SuppressWarnings("UnusedVariable") // Queries read it.
    private String nameKey;

    @SuppressWarnings("UnusedVariable") // Queries read it.
    private String tokenHash;

    protected Account() {}

    Account(Name name, String tokenHash) {
        this.name = name.text();
        this.nameKey = name.key();
        this.tokenHash = tokenHash;
    }

    Player player() {
        return new Player(id, name);
    }
}
