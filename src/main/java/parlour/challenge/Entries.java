package parlour.challenge;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface Entries extends Repository<Entry, Entry.Key> {
    record Named(String name, Totals totals) {}

    Optional<Entry> findById(Entry.Key key);

    @Query("""
            select (select a.name from Account a where a.id = e.key.playerId), e.totals
            from Entry e where e.key.challengeId = :challengeId
            order by e.totals.won desc, e.totals.cost, e.key.playerId""")
    List<Named> bestOf(UUID challengeId, Limit limit);

    @Query("""
            select count(*) from Entry e where e.key.challengeId = :challengeId
              and (e.totals.won > :won or (e.totals.won = :won and e.totals.cost < :cost))""")
    int countBetter(UUID challengeId, int won, int cost);
}
