package parlour.contest.challenge;

import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.util.UUID;
import org.springframework.stereotype.Component;
import parlour.play.game.Races;

@Component
class ClosedRaces implements Races {
    private final EntityManager entities;
    private final Clock clock;

    ClosedRaces(EntityManager entities, Clock clock) {
        this.entities = entities;
        this.clock = clock;
    }

    /** It loads no challenge, of which the same command would later hold that stale copy. */
    @Override
    public boolean hasClosed(UUID challenge) {
        return !entities.createQuery(
                        "select 1 from Challenge where id = :id and race and closesAt <= :now", Integer.class)
                .setParameter("id", challenge)
                .setParameter("now", clock.instant())
                .getResultList()
                .isEmpty();
    }
}
