package parlour.people.group;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface StoredGroups extends Repository<Group, UUID> {
    String LISTED =
            " from PlayerGroup where not deleted and not ofGuests and locate(lower(:titlePart), lower(title)) > 0";

    @Query(LISTED + " and id < :before order by id desc")
    List<Group> newest(String titlePart, UUID before, Limit limit);

    /** The order names every column of the index, or H2 would sort all of the host's groups. */
    @Query(LISTED + " and hostId = :host and id < :before order by hostId, id desc")
    List<Group> newestOf(long host, String titlePart, UUID before, Limit limit);

    @Query("select count(*)" + LISTED)
    long count(String titlePart);

    @Query("select count(*)" + LISTED + " and hostId = :host")
    long countOf(long host, String titlePart);

    @Query("select id from PlayerGroup where hostId in :hosts")
    List<UUID> hostedBy(Collection<Long> hosts);

    @Query("select id from PlayerGroup where deleted")
    List<UUID> markedDeleted();

    @Query("from PlayerGroup where usedAt < :time and id < :firstMadeSince and not deleted and not ofGuests")
    List<Group> notKnownToBeUsedSince(Instant time, UUID firstMadeSince, Limit limit);
}
