package parlour.platform.storage;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** Asks about any number of keys, a few hundred at a time: H2 compares each row with every key of an {@code in} list. */
public final class ManyKeys {

    private static final int SIZE = 500;

    private ManyKeys() {}

    public static <K, R> Stream<R> query(Collection<K> keys, Function<List<K>, List<R>> query) {
        return List.copyOf(keys).stream()
                .gather(Gatherers.windowFixed(SIZE))
                .flatMap(chunk -> query.apply(chunk).stream());
    }
}
