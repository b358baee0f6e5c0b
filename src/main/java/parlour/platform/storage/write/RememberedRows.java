package parlour.platform.storage.write;

import java.util.LinkedHashMap;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/** The rows in play, as they are stored. It is for an exclusive database, and only its one writing thread may use it. */
final class RememberedRows {
    private static final int MAX_ROWS = 8192;

    /** Least recently used first. */
    private final SequencedMap<RowId, Row> rows = new LinkedHashMap<>(16, 0.75f, true);

    @Nullable Row get(RowId id) {
        return rows.get(id);
    }

    void remember(Row row) {
        if (!row.isWorthRemembering()) {
            rows.remove(row.rowId());
        } else if (rows.put(row.rowId(), row) == null && rows.size() > MAX_ROWS) {
            rows.pollFirstEntry();
        }
    }

    void clear() {
        rows.clear();
    }
}
