package parlour.player;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface Accounts extends Repository<Account, Long> {
    Optional<Account> findById(long id);

    List<Account> findByIdIn(Collection<Long> ids);

    Optional<Account> findByNameKey(String nameKey);

    @Query("select a from Account a join Token t on t.playerId = a.id where t.hash = :tokenHash")
    Optional<Account> findByTokenHash(String tokenHash);

    Account save(Account account);

    @Modifying
    @Query("insert into Token (hash, playerId, issuedAt) values (:hash, :playerId, instant)")
    void addToken(String hash, long playerId);

    /** Zero if the old token is no longer current, so that of two replacements at once only one succeeds. */
    @Modifying
    @Query("update Token set hash = :newHash where hash = :oldHash")
    int replaceToken(String oldHash, String newHash);

    /** The schema cascades this to all that the player still has. */
    @Modifying
    @Query("delete from Account where id = :id")
    void deleteWithBelongings(long id);
}
