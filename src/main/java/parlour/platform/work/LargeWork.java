package parlour.platform.work;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** The queue for requests that read or prepare many rows. */
@Component
public class LargeWork extends WorkQueue {
    /** Up to this many rows take about a millisecond, and need not queue. */
    public static final int FEW_ROWS = 256;

    LargeWork() {
        super("The service is busy with other large requests. Try again shortly.");
    }

    public <T> T run(int rows, Supplier<T> work) {
        return rows <= FEW_ROWS ? work.get() : run(work);
    }

    /** The first rows of a list that is usually short: only a query that turns out to be large has to queue. */
    public <T> List<T> upTo(int limit, IntFunction<List<T>> query) {
        List<T> first = query.apply(Math.min(limit, FEW_ROWS));
        return first.size() < FEW_ROWS || limit == FEW_ROWS ? first : run(() -> query.apply(limit));
    }
}
