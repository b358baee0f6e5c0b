package parlour.words.lists;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;
import parlour.platform.storage.StoredJson;
import parlour.platform.storage.write.Row;

/** A list's entries, as JSON. */
@Entity
@Table(name = "word_list_text")
class ListText extends Row {
    @Id
    private UUID id;

    private String entries;

    protected ListText() {}

    ListText(UUID id, String entries) {
        this.id = id;
        this.entries = entries;
    }

    @Override
    protected UUID id() {
        return id;
    }

    boolean holds(String json) {
        return entries.equals(json);
    }

    List<ListEntry> entries() {
        return List.of(StoredJson.read(entries, ListEntry[].class));
    }
}
