package parlour.people.group;

import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface StoredGroups extends Repository<Group, UUID> {

    /** The order names every column of the index, or H2 would sort all of the host's groups. */
    @Query("from PlayerGroup where hostId = :host and id < :before and not deleted order by hostId, id desc")
    List<Group> newestOf(long host, UUID before, Limit limit);

    List<Group> findByHostIdIn(Collection<Long> hosts, Limit limit);

    List<Group> findByDeletedTrue();
}
