package parlour.game;

import jakarta.persistence.EntityManager;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.hibernate.Session;
import org.hibernate.StatelessSession;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import parlour.storage.Database;
import parlour.storage.Writer;

/**
 * Reads and writes single games. The writer remembers the games in play, so that a move is one update and no query,
 * unless another instance could make a move too. Only the writer's thread touches the mutable fields.
 */
@Component
class GameRows {

    private static final int MAX_REMEMBERED = 4096;

    private final EntityManager entities;
    private final Database database;
    private final Writer writer;

    /** Least recently played first. */
    private final Map<UUID, Game> inPlay = new LinkedHashMap<>(16, 0.75f, true);

    /** Hibernate sends a batch's statements together, so until then the database has older rows than these. */
    private final Map<UUID, Game> writtenInBatch = new HashMap<>();

    private @Nullable StatelessSession session;
    private long epoch;

    GameRows(EntityManager entities, Database database, Writer writer) {
        this.entities = entities;
        this.database = database;
        this.writer = writer;
    }

    @Nullable Game read(UUID id) {
        if (!writer.isCurrentThread()) {
            return entities.find(Game.class, id);
        }
        StatelessSession batch = joinBatch();
        Game game = writtenInBatch.getOrDefault(id, inPlay.get(id));
        return game != null ? game : batch.get(Game.class, id);
    }

    void insert(Game game) {
        joinBatch().insert(game);
        remember(game);
    }

    void update(Game game) {
        joinBatch().update(game);
        remember(game);
    }

    /** A stateless session can update a game that it has not read. This one closes with the batch's transaction. */
    private StatelessSession joinBatch() {
        if (epoch != database.epoch()) {
            epoch = database.epoch();
            inPlay.clear();
            writtenInBatch.clear();
        }
        if (session == null || !session.isOpen()) {
            session = entities.unwrap(Session.class)
                    .statelessWithOptions()
                    .connection()
                    .open();
            writtenInBatch.clear();
        }
        return session;
    }

    private void remember(Game game) {
        writtenInBatch.put(game.id(), game);
        if (!database.isExclusive() || game.status().isOver() || game.isLarge()) {
            inPlay.remove(game.id());
        } else if (inPlay.put(game.id(), game) == null && inPlay.size() > MAX_REMEMBERED) {
            inPlay.remove(inPlay.keySet().iterator().next());
        }
    }
}
