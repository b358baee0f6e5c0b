package parlour.platform.storage.h2;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.h2.mvstore.Chunk;
import org.h2.mvstore.CursorPos;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.FileStore;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.Page;
import org.springframework.util.ReflectionUtils;

/**
 * The chunks of an open file, and a way to empty chosen ones. H2 offers neither, so this reaches them by reflection.
 *
 * <p>A table or an index is a tree of pages. A changed page is written into a new chunk, and a chunk's space is free
 * once H2 has counted all of its pages as replaced.
 */
final class Chunks {

    private static final Method BY_ID = method(FileStore.class, "getChunks");
    private static final Method CONTENTS = method(FileStore.class, "getToC", Chunk.class);
    private static final Method REWRITE = method(FileStore.class, "compactRewrite", Set.class);
    private static final Method READ_PAGE = method(MVMap.class, "readPage", long.class);
    private static final Field REPLACED_PAGES = field(Chunk.class, "occupancy");

    /** The tree in which H2 lists the chunks themselves. */
    private static final int LAYOUT = 0;

    private static final int BYTES_PER_MOVE = 512 << 10;

    private final MVStore store;

    private record StoredPage(int tree, int number, long position) {}

    Chunks(MVStore store) {
        this.store = store;
    }

    @SuppressWarnings("unchecked")
    Collection<Chunk<?>> all() {
        return ((Map<Integer, Chunk<?>>) call(BY_ID, store.getFileStore())).values();
    }

    /** H2 has not finished its accounts of the newest two. */
    Stream<Chunk<?>> movable() {
        return all().stream().filter(chunk -> chunk.maxLenLive > 0 && chunk.version < store.getCurrentVersion() - 1);
    }

    /** As many as can be emptied without keeping the next batch waiting. */
    static Set<Chunk<?>> firstFew(Stream<Chunk<?>> candidates) {
        Set<Chunk<?>> chosen = new HashSet<>();
        long bytes = 0;
        for (var rest = candidates.iterator(); rest.hasNext() && bytes < BYTES_PER_MOVE; ) {
            Chunk<?> chunk = rest.next();
            chosen.add(chunk);
            bytes += chunk.maxLenLive;
        }
        return chosen;
    }

    /** Has the next commit write anew all that is in use in the chosen chunks. Only between transactions. */
    void empty(Supplier<Set<Chunk<?>>> choose) {
        store.executeFilestoreOperation(() -> rewrite(choose.get()));
        // H2 frees space only as it commits a change, and this counts as one.
        store.setStoreVersion(store.getStoreVersion());
    }

    private void rewrite(Set<Chunk<?>> chunks) {
        List<StoredPage> pages =
                chunks.stream().flatMap(this::pagesCountedAsInUse).toList();
        writeOffLost(pages);
        call(
                REWRITE,
                store.getFileStore(),
                chunks.stream().map(chunk -> chunk.id).collect(Collectors.toSet()));
        // H2 passes over a branch whose first key has been deleted.
        pages.stream()
                .filter(page -> !DataUtils.isLeafPosition(page.position()) && store.getMap(page.tree()) != null)
                .forEach(branch -> find(branch, true));
    }

    /** As it deletes rows, H2 can drop a page from its tree without counting that. Its chunk would never be free. */
    private void writeOffLost(List<StoredPage> pages) {
        List<StoredPage> lost = pages.stream().filter(this::isInNoTree).toList();
        // A page replaced since the last commit is in no tree either, but H2 is about to count it.
        if (!store.hasUnsavedChanges()) {
            long version = store.getCurrentVersion();
            lost.forEach(
                    page -> store.getFileStore().accountForRemovedPage(page.position(), version, false, page.number()));
        }
    }

    private Stream<StoredPage> pagesCountedAsInUse(Chunk<?> chunk) {
        long[] contents = (long[]) call(CONTENTS, store.getFileStore(), chunk);
        var replaced = (BitSet) Objects.requireNonNull(ReflectionUtils.getField(REPLACED_PAGES, chunk));
        return IntStream.range(0, contents.length)
                .filter(number -> !replaced.get(number))
                .mapToObj(number -> new StoredPage(
                        DataUtils.getPageMapId(contents[number]),
                        number,
                        DataUtils.composePagePos(chunk.id, contents[number])))
                .filter(page -> page.tree() != LAYOUT
                        && page.tree() != store.getMetaMap().getId());
    }

    private boolean isInNoTree(StoredPage page) {
        boolean treeIsOpen = store.getMap(page.tree()) != null;
        return treeIsOpen ? !find(page, false) : store.getMapName(page.tree()) == null;
    }

    /** Whether the way from the root to the page's first key leads through the page. */
    @SuppressWarnings("unchecked")
    private boolean find(StoredPage stored, boolean rewrite) {
        MVMap<Object, Object> tree = store.getMap(stored.tree());
        var page = (Page<Object, Object>) call(READ_PAGE, tree, stored.position());
        if (page.getKeyCount() == 0) {
            return true;
        }
        var search = new Search(stored.position(), rewrite);
        tree.operate(page.getKey(0), null, search);
        return search.found;
    }

    /** H2 calls this with the leaf that it has reached. A copy of the leaf replaces every page on the way to it. */
    private static final class Search extends MVMap.DecisionMaker<Object> {

        private final long position;
        private final boolean rewrite;
        private boolean found;

        Search(long position, boolean rewrite) {
            this.position = position;
            this.rewrite = rewrite;
        }

        @Override
        public <K> CursorPos<K, Object> decide(CursorPos<K, Object> leaf, K key, Object unused) {
            found = Stream.iterate(leaf, Objects::nonNull, step -> step.parent)
                    .anyMatch(step -> step.page.getPos() == position);
            return found && rewrite ? new CursorPos<>(leaf.page.copy(), 0, leaf.parent) : leaf;
        }

        @Override
        public MVMap.Decision decide(Object existing, Object unused) {
            return MVMap.Decision.ABORT;
        }
    }

    private static Object call(Method method, Object target, Object... arguments) {
        return Objects.requireNonNull(ReflectionUtils.invokeMethod(method, target, arguments));
    }

    private static Method method(Class<?> type, String name, Class<?>... parameters) {
        var method = Objects.requireNonNull(ReflectionUtils.findMethod(type, name, parameters), name);
        ReflectionUtils.makeAccessible(method);
        return method;
    }

    private static Field field(Class<?> type, String name) {
        var field = Objects.requireNonNull(ReflectionUtils.findField(type, name), name);
        ReflectionUtils.makeAccessible(field);
        return field;
    }
}
