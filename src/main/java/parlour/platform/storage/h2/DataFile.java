package parlour.platform.storage.h2;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.h2.engine.Constants;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.springframework.core.NestedExceptionUtils;
import parlour.platform.storage.CannotStart;

/** The H2 file while it is not open: made whole or not at all, and checked before H2 may write to it. */
final class DataFile {

    static final String NAME = "parlour" + Constants.SUFFIX_MV_FILE;

    private final DataFolder folder;
    private final Disk disk;
    private final Path path;

    DataFile(DataFolder folder, Disk disk) {
        this(folder, disk, folder.resolve(NAME));
    }

    private DataFile(DataFolder folder, Disk disk, Path path) {
        this.folder = folder;
        this.disk = disk;
        this.path = path;
    }

    DataFile copyAt(Path copy) {
        return new DataFile(folder, disk, copy);
    }

    /** Creates the file or recovers it, and opens it for H2. */
    CrashSafeChannel open() {
        try {
            if (Files.notExists(path)) {
                create();
            } else if (!Files.isWritable(path)) {
                throw folder.unusable(path.getFileName() + " is read-only");
            }
            checkAndRecover(path);
            return new CrashSafeChannel(disk.open(path));
        } catch (IOException | MVStoreException e) {
            throw explain(e);
        }
    }

    /** Throws, having written nothing, if the file or a copy of it lacks any part of its last commit. */
    void checkAndRecover(Path file) throws IOException {
        if (Files.size(file) < FileHeaders.SIZE) {
            throw corrupt("It is too short to be a database");
        }
        try (var channel = disk.open(file)) {
            var versions = FileHeaders.versions(channel);
            if (versions.getCount() == 0) {
                throw corrupt("Neither of its headers can be read");
            }
            recover(new CrashSafeChannel(channel), versions.getMin());
        }
    }

    private void create() throws IOException {
        var unfinished = folder.resolve("new" + Constants.SUFFIX_MV_FILE);
        Files.deleteIfExists(unfinished);
        try (var channel = disk.open(unfinished)) {
            recover(new CrashSafeChannel(channel), 0);
        }
        DataFolder.rename(unfinished, path);
    }

    /** Clears away what a crash left, and ends with an empty commit, so that both headers name the same version. */
    private static void recover(CrashSafeChannel channel, long syncedVersion) throws IOException {
        var file = new RecoveringStore();
        file.open(LentFile.lend(channel) + Constants.SUFFIX_MV_FILE, false, null);
        var store =
                new MVStore.Builder().adoptFileStore(file).autoCommitDisabled().open();
        try {
            // H2 has looked at every chunk in use. If one was broken, it has fallen back to an older version.
            if (store.getCurrentVersion() < syncedVersion) {
                throw corrupt("Part of commit " + syncedVersion + " is missing or fails its checksum");
            }
            channel.eraseChunksAfter(store.getCurrentVersion());
            store.setStoreVersion(store.getStoreVersion());
            store.commit();
            channel.commit();
            channel.addMissingChecksums(file.chunkEnds());
        } finally {
            store.closeImmediately();
        }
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
