package parlour.platform.start;

/**
 * Ends the process when a thread dies that the service cannot do without, or when any dies for lack of memory.
 * Otherwise the service would hold its port and answer nobody. Whatever started it can then start it again, and every
 * answered write is already on disk.
 */
public final class ExitOnDeath implements Thread.UncaughtExceptionHandler {

    /** That of Java's own {@code -XX:+ExitOnOutOfMemoryError}. */
    static final int STATUS = 3;

    private ExitOnDeath() {}

    public static void install() {
        Thread.setDefaultUncaughtExceptionHandler(new ExitOnDeath());
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        try {
            // Not through the logger, which needs more of the memory that may have run out.
            System.err.println("The thread " + thread.getName() + " has died.");
            failure.printStackTrace();
        } finally {
            if (failure instanceof OutOfMemoryError || isVital(thread)) {
                // An orderly shutdown would wait for the dead thread.
                Runtime.getRuntime().halt(STATUS);
            }
        }
    }

    /** The writer's threads, and the two with which Tomcat accepts and watches connections. */
    private static boolean isVital(Thread thread) {
        String name = thread.getName();
        return name.startsWith("writer-") || name.endsWith("-Acceptor") || name.endsWith("-Poller");
    }
}
