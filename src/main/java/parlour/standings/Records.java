package parlour.standings;

import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.Map;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import parlour.game.GameFinished;
import parlour.player.Caller;

/** Counts each finished game as it ends, so that no request ever adds games up. */
@Service
public class Records {

    private final EntityManager entities;
    private final GameKinds kinds;
    private final Clock clock;

    Records(EntityManager entities, GameKinds kinds, Clock clock) {
        this.entities = entities;
        this.kinds = kinds;
        this.clock = clock;
    }

    @EventListener
    void count(GameFinished game) {
        Standing standing = standingOf(game.player(), game.kind());
        standing.count(game);
        entities.persist(standing);
    }

    public PlayerRecords of(Caller player) {
        Map<String, GameRecord> records = new LinkedHashMap<>();
        for (String kind : kinds.all()) {
            records.put(kind, standingOf(player, kind).record(clock.instant()));
        }
        return new PlayerRecords(player.name(), records);
    }

    Standing standingOf(Caller player, String kind) {
        Standing stored = entities.find(Standing.class, new Standing.Key(player.id(), kind));
        return stored == null ? new Standing(player, kind) : stored;
    }
}
