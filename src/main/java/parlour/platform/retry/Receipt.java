package parlour.platform.retry;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.UUID;
import parlour.platform.storage.write.Row;

/** What a request with a {@link RetryKey} created. */
@Entity
class Receipt extends Row {
    @Id
    private UUID keyHash;

    private UUID requestHash;
    private String created;
    private Instant expiresAt;

    protected Receipt() {}

    Receipt(UUID keyHash, UUID requestHash, String created, Instant expiresAt) {
        this.keyHash = keyHash;
        this.requestHash = requestHash;
        this.created = created;
        this.expiresAt = expiresAt;
    }

    @Override
    protected UUID id() {
        return keyHash;
    }

    boolean holdsAt(Instant now) {
        return now.isBefore(expiresAt);
    }

    boolean isFor(UUID request) {
        return requestHash.equals(request);
    }

    String created() {
        return created;
    }
}
