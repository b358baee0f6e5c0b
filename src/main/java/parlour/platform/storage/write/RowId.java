package parlour.platform.storage.write;

import java.util.Collection;
import java.util.List;

/** Names one row of one table. */
public record RowId(Class<? extends Row> type, Object key) {
    public static List<RowId> allOf(Class<? extends Row> type, Collection<?> keys) {
        return keys.stream().map(key -> new RowId(type, key)).toList();
    }
}
