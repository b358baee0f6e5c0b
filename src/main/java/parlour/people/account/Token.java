package parlour.people.account;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;

/** What is stored of one device's token. */
@Entity
@SuppressWarnings("UnusedVariable") // Queries read the fields.
class Token {
    @Id
    private String hash;

    private long playerId;
    private Instant issuedAt;

    protected Token() {}

    Token(String hash, long playerId, Instant issuedAt) {
        this.hash = hash;
        this.playerId = playerId;
        this.issuedAt = issuedAt;
    }
}
