package parlour.play.daily;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.LocalDate;
import java.util.UUID;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;
import parlour.platform.storage.StoredJson;
import parlour.rules.Puzzle;
import parlour.rules.kind.GameKind;

/** One day's puzzle of one game, in one language. */
@Entity
@Immutable
class DailyPuzzle {
    @Id
    private UUID id;

    private String puzzle;

    protected DailyPuzzle() {}

    DailyPuzzle(UUID id, Puzzle puzzle) {
        this.id = id;
        this.puzzle = StoredJson.write(puzzle);
    }

    static UUID idOf(GameKind<?, ?, ?> kind, LocalDate date, @Nullable String edition) {
        String name = kind.name() + " " + date + (edition == null ? "" : " " + edition);
        return UUID.nameUUIDFromBytes(name.getBytes(UTF_8));
    }

    UUID id() {
        return id;
    }

    <P extends Puzzle> P puzzle(GameKind<?, P, ?> kind) {
        return StoredJson.read(puzzle, kind.puzzleType());
    }
}
