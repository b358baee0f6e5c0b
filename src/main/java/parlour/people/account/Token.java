package parlour.people.account;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What is stored of one device's token. */
@Entity
@SuppressWarnings("UnusedVariable") // Queries read the fields.
class Token {
    @Id
    private String hash;

    private long playerId;
    private Instant issuedAt;

    /** From then on, this token can set a new password without the old one. */
    private @Nullable Instant passwordResetAt;

    protected Token() {}

    String hash() {
        return hash;
    }

    Device device() {
        return new Device(issuedAt, passwordResetAt);
    }
}
