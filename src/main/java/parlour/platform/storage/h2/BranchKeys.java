package parlour.platform.storage.h2;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.h2.engine.Database;
import org.h2.mvstore.CursorPos;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.Page;
import org.h2.mvstore.db.MVSecondaryIndex;
import org.h2.value.DataType;

/**
 * An index is a tree whose branches hold copies of some keys, to point the way. H2 keeps such a copy after its row has
 * been deleted, and the key may be somebody's name.
 */
final class BranchKeys {
    private BranchKeys() {}

    /** Those that tell rows apart by a text. No other index holds what a user typed. */
    @SuppressWarnings("unchecked")
    static List<MVMap<Object, Object>> indexesOfText(Database engine) {
        return engine.getMainSchema().getAllIndexes().stream()
                .filter(index -> index instanceof MVSecondaryIndex
                        && index.getIndexType().isUnique())
                .filter(index -> Stream.of(index.getColumns())
                        .anyMatch(column ->
                                DataType.isCharacterStringType(column.getType().getValueType())))
                .map(index -> (MVMap<Object, Object>) (MVMap<?, ?>) ((MVSecondaryIndex) index).getMVMap())
                .toList();
    }

    /** Only between transactions. The next key that exists points the same way, so it takes a deleted one's place. */
    static void replaceDeleted(MVMap<Object, Object> index) {
        List<Object> deleted = keysOfBranches(index.getRootPage())
                .filter(key -> !index.containsKey(key))
                .toList();
        deleted.forEach(key -> index.operate(key, null, new MVMap.DecisionMaker<>() {
            // The way to a branch's key ends at the first leaf after it. A copy of that leaf has the whole way stored
            // anew.
            @Override
            public <K> CursorPos<K, Object> decide(CursorPos<K, Object> leaf, K sought, Object unused) {
                for (CursorPos<K, Object> branch = leaf.parent; branch != null; branch = branch.parent) {
                    int before = branch.index - 1;
                    if (before >= 0 && index.getKeyType().compare(branch.page.getKey(before), sought) == 0) {
                        branch.page.setKey(before, leaf.page.getKey(0));
                    }
                }
                return new CursorPos<>(leaf.page.copy(), 0, leaf.parent);
            }

            @Override
            public MVMap.Decision decide(Object existing, Object unused) {
                return MVMap.Decision.ABORT;
            }
        }));
    }

    private static Stream<Object> keysOfBranches(Page<Object, Object> page) {
        return page.isLeaf()
                ? Stream.empty()
                : Stream.concat(
                        IntStream.range(0, page.getKeyCount()).mapToObj(page::getKey),
                        IntStream.rangeClosed(0, page.getKeyCount())
                                .mapToObj(page::getChildPage)
                                .flatMap(BranchKeys::keysOfBranches));
    }
}
