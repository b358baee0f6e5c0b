package parlour.platform.work;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** The queue for requests that read or prepare many rows. */
@Component
public class LargeWork extends WorkQueue {
    /** Up to this many rows take about a millisecond, and need not queue. */
    public static final int FEW_ROWS = 256;

    private final Cache<UUID, Boolean> foundLarge = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofHours(1))
            .build();

    LargeWork() {
        super("limit.busy-with-large-requests");
    }

    public <T> T run(int rows, Supplier<T> work) {
        return rows <= FEW_ROWS ? work.get() : run(work);
    }

    /**
     * Reads a list that is usually short. It has to queue only once it has turned out to be long.
     *
     * @param owner the challenge or group whose list it is
     */
    public <T> List<T> upTo(UUID owner, int limit, IntFunction<List<T>> query) {
        List<T> rows = run(foundLarge.getIfPresent(owner) == null ? 0 : limit, () -> query.apply(limit));
        if (rows.size() > FEW_ROWS) {
            foundLarge.put(owner, true);
        }
        return rows;
    }
}
