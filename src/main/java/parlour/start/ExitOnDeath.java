package parlour.start;

import java.util.function.IntConsumer;

/**
 * Ends the process when an {@link Error}, such as running out of memory, kills one of its threads. The thread may be
 * the writer or the one that accepts connections, and without them the service would hold its port and answer nobody.
 * Whatever started it can then start it again, and every answered write is already on disk.
 */
public final class ExitOnDeath implements Thread.UncaughtExceptionHandler {

    /** That of Java's own {@code -XX:+ExitOnOutOfMemoryError}. */
    static final int STATUS = 3;

    private final IntConsumer exit;

    ExitOnDeath(IntConsumer exit) {
        this.exit = exit;
    }

    /** It halts, since an orderly shutdown would wait for the dead thread. */
    public static void install() {
        Thread.setDefaultUncaughtExceptionHandler(new ExitOnDeath(Runtime.getRuntime()::halt));
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        try {
            // Not through the logger, which needs more of the memory that may have run out.
            System.err.println("The thread " + thread.getName() + " has died.");
            failure.printStackTrace();
        } finally {
            if (failure instanceof Error) {
                exit.accept(STATUS);
            }
        }
    }
}
