package parlour.people.account;

import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;
import parlour.people.names.Name;
import parlour.platform.problem.Problem;
import parlour.platform.storage.write.Transaction;

interface Accounts extends Repository<Account, Long> {

    /** Every change to a player's name, secret or tokens starts with this. */
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<Account> findLockedById(long id);

    default Account lock(long id) {
        return findLockedById(id).orElseThrow(() -> Problem.NOT_FOUND.because("player.just-deleted"));
    }

    List<Account> findByIdIn(Collection<Long> ids);

    Optional<Account> findByGroupIdAndMemberKey(UUID groupId, String memberKey);

    /** The order names every column of the index, or H2 would sort the whole group. */
    @Query("from Account where groupId = :group and memberKey > :after order by groupId, memberKey")
    List<Account> membersAfter(UUID group, String after, Limit limit);

    @Query("select a from Token t join Account a on a.id = t.playerId where t.hash = :tokenHash")
    Optional<Account> findByTokenHash(String tokenHash);

    @Query("from Token where playerId = :id order by issuedAt desc")
    List<Token> tokensOf(long id);

    @Query("select count(*) > 0 from Token where hash = :hash and passwordResetAt <= :now")
    boolean isPasswordResetDue(String hash, Instant now);

    /** Members have no name key. */
    @Query("from Account where nameKey > :after and locate(:part, nameKey) > 0 order by nameKey")
    List<Account> playersAfter(String after, String part, Limit limit);

    @Query("select count(*) from Account where locate(:part, nameKey) > 0")
    long countPlayers(String part);

    /** Newest first. */
    @Query("select hash from Token where playerId = :id order by issuedAt desc")
    List<String> tokenHashesOf(long id);

    default void rename(Transaction tx, Player renamed) {
        var name = new Name(renamed.name());
        if (renamed.groupId() == null) {
            tx.execute(
                    "update Account set name = ?2, nameKey = ?3 where id = ?1", renamed.id(), name.text(), name.key());
        } else {
            tx.execute(
                    "update Account set name = ?2, nameInGroup = ?3 where id = ?1",
                    renamed.id(),
                    name.text(),
                    name.keyInGroup());
        }
    }

    default void noteChangeOfMembers(Transaction tx, long hostId) {
        tx.execute("update Account set membersVersion = membersVersion + 1 where id = ?1", hostId);
    }
}
