package parlour.words.lists;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;
import parlour.platform.storage.StoredJson;
import parlour.platform.storage.write.Row;

/** A player's history with one list, as JSON. */
@Entity
@Table(name = "practice")
class SavedDrill extends Row {
    @Embeddable
    record Key(long playerId, UUID listId) {}

    @EmbeddedId
    private Key id;

    private String history;

    protected SavedDrill() {}

    SavedDrill(Key id, Drill drill) {
        this.id = id;
        this.history = StoredJson.write(drill.history());
    }

    @Override
    protected Key id() {
        return id;
    }

    Drill drill() {
        return new Drill(List.of(StoredJson.read(history, PractisedWord[].class)));
    }
}
