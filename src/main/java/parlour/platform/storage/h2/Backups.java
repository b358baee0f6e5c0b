package parlour.platform.storage.h2;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;
import parlour.platform.storage.Database;
import parlour.platform.storage.StorageSettings;

/**
 * Writes the backup {@code backups/NAME.mv.db} when a file {@code backups/NAME.request} appears in the data folder. So
 * only someone who can write to that folder can take a backup.
 */
@Component
public class Backups implements SmartInitializingSingleton, DisposableBean {

    private static final Logger log = LoggerFactory.getLogger(Backups.class);
    private static final String REQUEST = ".request";

    private final Database database;
    private final Path folder;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(new CustomizableThreadFactory("backup-"));

    Backups(Database database, StorageSettings settings) {
        this.database = database;
        folder = Path.of(settings.dataDir(), "backups");
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void afterSingletonsInstantiated() {
        if (database instanceof EmbeddedH2 embedded) {
            thread.scheduleWithFixedDelay(() -> answerRequests(embedded), 0, 500, TimeUnit.MILLISECONDS);
        }
    }

    private void answerRequests(EmbeddedH2 embedded) {
        try (var requests = Files.newDirectoryStream(Files.createDirectories(folder), "?*" + REQUEST)) {
            for (var request : requests) {
                answer(request, embedded);
            }
        } catch (IOException | RuntimeException e) {
            log.debug("Could not look for backup requests", e);
        }
    }

    private void answer(Path request, EmbeddedH2 embedded) throws IOException {
        var fileName = request.getFileName().toString();
        var name = fileName.substring(0, fileName.length() - REQUEST.length());
        var backup = folder.resolve(name + ".mv.db");
        var failed = folder.resolve(name + ".failed");
        try {
            embedded.backUp(backup);
            log.info("Wrote the backup {}", backup);
            Files.deleteIfExists(failed);
            Files.delete(request);
        } catch (IOException | SQLException | RuntimeException e) {
            log.error("Could not write the backup {}", backup, e);
            DataFolder.rename(request, failed);
        }
    }

    /** Waits for a backup. Spring's scheduler would interrupt it, and Java would then close the database's file. */
    @Override
    public void destroy() throws InterruptedException {
        thread.shutdown();
        thread.awaitTermination(20, TimeUnit.SECONDS);
    }
}
