package baseline;

import java.util.UUID;
import org.springframework.data.jpa.repository.JpaRepository;

interface Games extends JpaRepository<Game, UUID> {}
