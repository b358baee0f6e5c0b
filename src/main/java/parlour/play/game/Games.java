package parlour.play.game;

import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;
import parlour.rules.Status;

interface Games extends Repository<Game, UUID> {

    List<Game> findByIdIn(Collection<UUID> ids);

    /** The order names every column of the index, or H2 would sort all of the player's games. */
    @Query("""
            from Game where playerId = :playerId and kind = :kind and id < :before and status in :statuses
              and (:label is null or label = :label) and (:challenge is null or challengeId = :challenge)
            order by playerId, kind, id desc""")
    List<Game> newestOf(
            long playerId,
            String kind,
            Collection<Status> statuses,
            @Nullable String label,
            @Nullable UUID challenge,
            UUID before,
            Limit limit);

    @Query("""
            select g from GroupGame listed join Game g on g.id = listed.key.gameId
            where listed.key.groupId = :group and listed.key.gameId < :before and g.kind = :kind
              and g.status in :statuses and (:label is null or g.label = :label)
            order by listed.key.groupId desc, listed.key.gameId desc""")
    List<Game> newestSharedWith(
            UUID group, String kind, Collection<Status> statuses, @Nullable String label, UUID before, Limit limit);

    /** With a plain "is null", H2 would read and sort every anonymous game for each batch. */
    @Query("select id from Game where id > :after and id < :before and coalesce(playerId, 0) = 0 order by id")
    List<UUID> anonymousBetween(UUID after, UUID before, Limit limit);
}
