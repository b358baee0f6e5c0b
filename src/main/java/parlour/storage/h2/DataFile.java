package parlour.storage.h2;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.h2.engine.Constants;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.springframework.core.NestedExceptionUtils;
import parlour.storage.CannotStart;

/** The H2 file while it is not open: made whole or not at all, and checked before H2 may write to it. */
final class DataFile {

    private final DataFolder folder;
    private final UnaryOperator<String> disk;
    private final Path path;

    /** @param disk names a file for H2, which lets tests put a failing disk underneath */
    DataFile(DataFolder folder, UnaryOperator<String> disk) {
        this.folder = folder;
        this.disk = disk;
        path = folder.resolve("parlour" + Constants.SUFFIX_MV_FILE);
    }

    String url() {
        return "jdbc:h2:file:" + nameForH2(folder.resolve("parlour"));
    }

    void prepare() {
        try {
            if (Files.notExists(path)) {
                create();
            } else if (!Files.isWritable(path)) {
                throw folder.unusable(path.getFileName() + " is read-only");
            }
            settle(openIfWhole(path));
        } catch (IOException | MVStoreException e) {
            throw explain(e);
        }
    }

    /** Throws if a copy of the file lacks a commit. */
    void check(Path copy) throws IOException {
        settle(openIfWhole(copy));
    }

    private void create() throws IOException {
        var unfinished = folder.resolve("new" + Constants.SUFFIX_MV_FILE);
        Files.deleteIfExists(unfinished);
        settle(open(unfinished));
        DataFolder.publish(unfinished, path);
    }

    /** Writes nothing. H2 verifies every chunk in use, but if one is broken it silently falls back to an old commit. */
    private MVStore openIfWhole(Path file) throws IOException {
        if (Files.size(file) < Headers.SIZE) {
            throw corrupt("It is too short to be a database");
        }
        long synced;
        try (var channel = FileChannel.open(file)) {
            var versions = Headers.versions(channel);
            if (versions.getCount() == 0) {
                throw corrupt("Neither of its headers can be read");
            }
            synced = versions.getMin();
        }
        var store = open(file);
        if (store.getCurrentVersion() < synced) {
            store.closeImmediately();
            throw corrupt("Part of commit " + synced + " is missing or fails its checksum");
        }
        return store;
    }

    private MVStore open(Path file) {
        var recovering = new RecoveringStore();
        recovering.open(nameForH2(file), false, null);
        try {
            return new MVStore.Builder()
                    .adoptFileStore(recovering)
                    .autoCommitDisabled()
                    .open();
        } catch (RuntimeException e) {
            recovering.close();
            throw e;
        }
    }

    /** Clears away what a crash left, with one empty commit, and closes the store. */
    private static void settle(MVStore store) throws IOException {
        try {
            var channel = SealedPath.channelOf(store);
            channel.eraseChunksAfter(store.getCurrentVersion());
            store.setStoreVersion(store.getStoreVersion());
            store.commit();
            channel.publish();
        } finally {
            store.closeImmediately();
        }
    }

    private String nameForH2(Path file) {
        return SealedPath.of(disk.apply(file.toString()));
    }

    private static MVStoreException corrupt(String message) {
        return new MVStoreException(DataUtils.ERROR_FILE_CORRUPT, message);
    }

    private CannotStart explain(Exception failure) {
        int code = failure instanceof MVStoreException store ? store.getErrorCode() : DataUtils.ERROR_READING_FAILED;
        return switch (code) {
            case DataUtils.ERROR_FILE_LOCKED -> folder.inUse();
            case DataUtils.ERROR_READING_FAILED, DataUtils.ERROR_WRITING_FAILED ->
                folder.unusable(
                        NestedExceptionUtils.getMostSpecificCause(failure).toString());
            default ->
                new CannotStart(
                        "The database " + path + " is damaged, and has been left as it was. " + failure.getMessage()
                                + ".",
                        "Move it aside, then copy a backup into its place or start with no data.");
        };
    }
}
