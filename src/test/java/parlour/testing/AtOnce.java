package parlour.testing;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Makes calls from as many threads, released together. */
public final class AtOnce {

    private AtOnce() {}

    public static <T> List<T> times(int count, IntFunction<T> call) {
        var start = new Phaser(count);
        var threads = Executors.newFixedThreadPool(count);
        try {
            var calls = IntStream.range(0, count)
                    .mapToObj(i -> CompletableFuture.supplyAsync(
                            () -> {
                                start.arriveAndAwaitAdvance();
                                return call.apply(i);
                            },
                            threads))
                    .toList();
            return calls.stream().map(CompletableFuture::join).toList();
        } finally {
            threads.shutdown();
        }
    }
}
