package parlour.people.group;

import jakarta.persistence.LockModeType;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface StoredGroups extends Repository<Group, UUID> {
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<Group> findLockedById(UUID id);

    /** The order names every column of the index, or H2 would sort all of the host's groups. */
    @Query("from PlayerGroup where hostId = :host and id < :before and not deleted order by hostId, id desc")
    List<Group> newestOf(long host, UUID before, Limit limit);

    List<Group> findByHostIdIn(Collection<Long> hosts, Limit limit);

    List<Group> findByDeletedTrue();

    @Modifying
    @Query("delete from PlayerGroup where id = :id")
    void deleteWithMembers(UUID id);
}
