package parlour.people.account;

import jakarta.persistence.EntityManager;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.platform.storage.Chunks;

/** Looks players and tokens up again, long after the request that brought them. */
@Service
public class Rosters {

    private final EntityManager entities;

    Rosters(EntityManager entities) {
        this.entities = entities;
    }

    /** Null for a player who has been deleted. One transaction asks the database once for each player. */
    public @Nullable String nameOf(long id, @Nullable Player viewer) {
        return Roster.nameOf(entities.find(Account.class, id), viewer);
    }

    public Roster of(Collection<Caller> callers, Collection<Long> otherPlayers) {
        Set<Long> ids = new HashSet<>(otherPlayers);
        Map<String, String> tokensByHash = new HashMap<>();
        for (Caller caller : callers) {
            if (caller.player() != null && caller.token() != null) {
                ids.add(caller.player().id());
                tokensByHash.put(Tokens.hash(caller.token()), caller.token());
            }
        }
        return new Roster(
                Chunks.query(ids, this::accounts)
                        .collect(Collectors.toMap(account -> account.player().id(), account -> account)),
                Chunks.query(tokensByHash.keySet(), this::currentHashes)
                        .map(tokensByHash::get)
                        .collect(Collectors.toSet()));
    }

    private List<Account> accounts(List<Long> ids) {
        return entities.createQuery("from Account where id in :ids", Account.class)
                .setParameter("ids", ids)
                .getResultList();
    }

    private List<String> currentHashes(List<String> hashes) {
        return entities.createQuery("select hash from Token where hash in :hashes", String.class)
                .setParameter("hashes", hashes)
                .getResultList();
    }
}
