package parlour.platform.storage.h2;

import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.h2.engine.Constants;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.FilePathWrapper;

/**
 * Gives H2 a file that is already open, under a made-up name. H2 never sees the real path, in which it would misread a
 * backslash or a semicolon, and cannot open the file again by itself. Public only because H2 makes it by reflection.
 */
public final class LentFile extends FilePathWrapper {

    private static final String SCHEME = "lent";
    private static final AtomicLong LOANS = new AtomicLong();
    private static final Map<String, FileChannel> WAITING = new ConcurrentHashMap<>();

    static {
        FilePath.register(new LentFile());
    }

    /** Returns the name of a database whose file is this channel. H2 can open it once. */
    static String lend(FileChannel channel) {
        WAITING.values().removeIf(abandoned -> !abandoned.isOpen());
        // H2 looks for other files beside the database, and finds none in its in-memory file system.
        String database = SCHEME + ":memFS:/parlour-" + LOANS.incrementAndGet();
        WAITING.put(database + Constants.SUFFIX_MV_FILE, channel);
        return database;
    }

    @Override
    public String getScheme() {
        return SCHEME;
    }

    @Override
    public boolean exists() {
        return WAITING.containsKey(name) || super.exists();
    }

    @Override
    public boolean canWrite() {
        return true;
    }

    @Override
    public FileChannel open(String mode) throws IOException {
        var channel = WAITING.remove(name);
        if (channel == null) {
            throw new ClosedChannelException();
        }
        return channel;
    }
}
