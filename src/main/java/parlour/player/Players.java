package parlour.player;

import java.util.Optional;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface Players extends Repository<Player, Long> {

    Optional<Player> findById(long id);

    Optional<Player> findByNameKey(String nameKey);

    Optional<Player> findByTokenHash(String tokenHash);

    Player save(Player player);

    /** The schema cascades this to all that the player owns, which Hibernate must then forget. */
    @Modifying(flushAutomatically = true, clearAutomatically = true)
    @Query("delete from Player where id = :id")
    void deleteWithBelongings(long id);
}
