package parlour.player;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;

@Entity
class Player {

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String name;

    @SuppressWarnings("UnusedVariable") // Queries read it.
    private String nameKey;

    private String tokenHash;

    protected Player() {}

    Player(Name name, String tokenHash) {
        this.name = name.text();
        this.nameKey = name.key();
        this.tokenHash = tokenHash;
    }

    String tokenHash() {
        return tokenHash;
    }

    void replaceToken(String newHash) {
        tokenHash = newHash;
    }

    Caller asCaller() {
        return new Caller(id, name);
    }
}
