package parlour.platform.storage.h2;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import parlour.platform.storage.CannotStart;

/** The folder of the embedded database, held by this process alone until it is closed. */
final class DataFolder implements AutoCloseable {

    private final Path path;
    private final FileChannel lock;

    DataFolder(Path path) {
        this.path = path.toAbsolutePath().normalize();
        try {
            create();
            // H2's own lock would not do: it lapses while the file is reopened after a full disk.
            lock = FileChannel.open(resolve("parlour.lock"), CREATE, WRITE);
            if (!tryLock(lock, false)) {
                lock.close();
                throw inUse();
            }
        } catch (IOException e) {
            throw unusable(e.toString());
        }
    }

    private void create() throws IOException {
        if (Files.notExists(path)) {
            Files.createDirectories(path);
            if (isPosix(path)) {
                // It holds the secrets of games under way.
                Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
            }
            syncFolderOf(path);
        }
    }

    /** The lock lasts until the file is closed. */
    static boolean tryLock(FileChannel file, boolean shared) throws IOException {
        try {
            return file.tryLock(0, Long.MAX_VALUE, shared) != null;
        } catch (OverlappingFileLockException e) {
            return false;
        }
    }

    CannotStart inUse() {
        return new CannotStart(
                "The data in " + path + " is in use by another process.",
                "Stop that process, or give this one another parlour.data-dir. Instances can share only PostgreSQL.");
    }

    CannotStart unusable(String reason) {
        return new CannotStart(
                "The data folder " + path + " cannot be used: " + reason + ".",
                "Set parlour.data-dir to a folder that this user may write to, on a disk with free space.");
    }

    Path resolve(String name) {
        return path.resolve(name);
    }

    /** Gives a finished, synced file its name, so that nobody finds half a file under that name. */
    static void rename(Path finished, Path name) throws IOException {
        Files.move(finished, name, ATOMIC_MOVE);
        syncFolderOf(name);
    }

    /** Makes a file's creation, renaming or deletion durable. Windows has no call for this. */
    static void syncFolderOf(Path file) throws IOException {
        if (isPosix(file)) {
            try (var folder = FileChannel.open(file.resolveSibling("."))) {
                folder.force(true);
            }
        }
    }

    private static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
