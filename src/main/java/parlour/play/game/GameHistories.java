package parlour.play.game;

import jakarta.persistence.EntityManager;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.hibernate.SessionFactory;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Service;
import parlour.people.account.Player;
import parlour.platform.storage.ManyKeys;
import parlour.platform.storage.write.Transaction;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameKinds;

/** Reads games for those who follow them. Only the methods that take a player ask who is calling. */
@Service
public class GameHistories {

    private final EntityManager entities;
    private final Games games;
    private final GameKinds kinds;
    private final Access access;
    private final TimeLimits timeLimits;

    GameHistories(EntityManager entities, @Lazy Games games, GameKinds kinds, Access access, TimeLimits timeLimits) {
        this.entities = entities;
        this.games = games;
        this.kinds = kinds;
        this.access = access;
        this.timeLimits = timeLimits;
    }

    public UUID idToRead(GameKind<?, ?, ?> kind, String id, @Nullable Player player) {
        return access.read(kind, id, player).id();
    }

    /** Whether someone who follows a game still may. */
    public boolean mayRead(GameHistory history, @Nullable Player player) {
        return access.mayRead(history.game(), player);
    }

    /** The game stays locked. */
    public UUID idToPlay(Transaction tx, GameKind<?, ?, ?> kind, String id, @Nullable Player player) {
        return access.lock(tx, kind, id, player).id();
    }

    /** Those that have been deleted are left out. */
    public List<GameHistory> of(Collection<UUID> ids) {
        return ManyKeys.query(ids, some -> timeLimits.current(() -> games.findByIdIn(some)))
                .map(game -> new GameHistory(kinds.named(game.kind()), game))
                .toList();
    }

    /** For each game that still exists, a number that every move changes. */
    public Map<UUID, Long> versions(Collection<UUID> ids) {
        return ManyKeys.query(ids, this::versionRows)
                .collect(Collectors.toMap(row -> (UUID) row[0], row -> ((Number) row[1]).longValue()));
    }

    /** One array is a statement that is prepared once, where a list would be written out anew each time. */
    private List<Object[]> versionRows(List<UUID> ids) {
        return entities.getEntityManagerFactory()
                .unwrap(SessionFactory.class)
                .fromStatelessSession(session -> session.createNativeQuery(
                                "select id, length(moves) as size from game where id = any(?1)", Object[].class)
                        .addScalar("id", UUID.class)
                        .addScalar("size", Long.class)
                        .setParameter(1, ids.toArray(UUID[]::new))
                        .getResultList());
    }
}
