package parlour.people.account;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface StoredTokens extends Repository<Token, String> {
    @Query("select hash from Token where playerId = :playerId order by issuedAt desc")
    List<String> newestOf(long playerId);

    @Modifying
    @Query("insert into Token (hash, playerId, issuedAt) values (:hash, :playerId, :now)")
    void add(String hash, long playerId, Instant now);

    @Modifying
    @Query("delete from Token where hash in :hashes")
    void end(Collection<String> hashes);
}
