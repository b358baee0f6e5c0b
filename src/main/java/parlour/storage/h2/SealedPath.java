package parlour.storage.h2;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.h2.engine.Constants;
import org.h2.mvstore.MVStore;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.FilePathWrapper;

/** The H2 file system that opens a database through a {@link SealedChannel}. Public only for H2's reflection. */
public final class SealedPath extends FilePathWrapper {

    private static final String SCHEME = "sealed";
    private static final Map<String, SealedChannel> JUST_OPENED = new ConcurrentHashMap<>();

    static {
        FilePath.register(new SealedPath());
    }

    /** The name by which H2 reaches a file through this file system. */
    static String of(String fileName) {
        return SCHEME + ":" + fileName;
    }

    /** Hands over, once, the channel that H2 has opened for this store and keeps to itself. */
    static SealedChannel channelOf(MVStore store) {
        return Objects.requireNonNull(JUST_OPENED.remove(store.getFileStore().getFileName()));
    }

    @Override
    public String getScheme() {
        return SCHEME;
    }

    @Override
    public FileChannel open(String mode) throws IOException {
        var file = getBase().open(mode);
        if (!name.endsWith(Constants.SUFFIX_MV_FILE)) {
            return file;
        }
        var channel = new SealedChannel(file);
        if (mode.equals("rw")) {
            JUST_OPENED.put(name, channel);
        }
        return channel;
    }
}
