package parlour.play.game;

import jakarta.persistence.EntityManager;
import java.time.Instant;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import parlour.people.group.GroupPlay;

@Component
class LastPlay implements GroupPlay {
    private final EntityManager entities;

    LastPlay(EntityManager entities) {
        this.entities = entities;
    }

    @Override
    public Optional<Instant> lastIn(UUID group, long hostId) {
        var ofMembers = entities.createQuery(
                "select max(g.movedAt) from Account a left join Game g on g.playerId = a.id where a.groupId = :group",
                Instant.class);
        var ofHost = entities.createQuery(
                        "select max(movedAt) from Game where playerId = :host and sharedWith = :group", Instant.class)
                .setParameter("host", hostId);
        return Stream.of(ofMembers, ofHost)
                .map(query -> query.setParameter("group", group).getSingleResult())
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder());
    }
}
