package parlour.platform.storage.h2;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import parlour.platform.storage.CannotStart;

/** The data folder of a service that is not running, which is only read. */
public final class StoppedFolder {

    private StoppedFolder() {}

    public static void copy(Path folder, Path emptyFolder) throws IOException {
        Path file = folder.resolve(DataFile.NAME).toAbsolutePath().normalize();
        if (!Files.isRegularFile(file)) {
            throw new CannotStart("There is no database " + file + ".", "Name its folder with --parlour.data-dir.");
        }
        try (var channel = FileChannel.open(file)) {
            if (!DataFolder.tryLock(channel, true)) {
                throw new CannotStart("The database " + file + " is in use.", "Stop the service first.");
            }
            Files.copy(Channels.newInputStream(channel), emptyFolder.resolve(DataFile.NAME));
        }
    }
}
