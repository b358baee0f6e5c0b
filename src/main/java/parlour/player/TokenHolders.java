package parlour.player;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import parlour.storage.Database;

/** Finds a token's player. It asks the database every time where another instance could have replaced the token. */
@Component
class TokenHolders {

    private final Cache<String, Caller> byHash =
            Caffeine.newBuilder().maximumSize(20_000).build();
    private final Players players;
    private final boolean remembers;

    TokenHolders(@Lazy Players players, Database database) {
        this.players = players;
        this.remembers = database.isExclusive();
    }

    Optional<Caller> of(String token) {
        String hash = Tokens.hash(token);
        return Optional.ofNullable(remembers ? byHash.get(hash, this::load) : load(hash));
    }

    /** For the write that revokes a token. Forgetting it any sooner would let a request read it back in. */
    void forgetAfterCommit(String hash) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCompletion(int status) {
                byHash.invalidate(hash);
            }
        });
    }

    private @Nullable Caller load(String hash) {
        return players.findByTokenHash(hash).map(Player::asCaller).orElse(null);
    }
}
