package parlour.platform.storage.h2;

import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.Database;
import parlour.platform.storage.write.Writer;

/** Shrinks the file and erases deleted data from it. A step follows each of the writer's batches, also an empty one. */
@Component
class FileUpkeep {
    private static final Logger log = LoggerFactory.getLogger(FileUpkeep.class);

    /** About 10 MB, so that erasing a large file takes only a small share of the writer's time. */
    private static final int ERASING_STEPS = 20;

    private final Database database;
    private final Writer writer;

    FileUpkeep(Database database, Writer writer) {
        this.database = database;
        this.writer = writer;
    }

    @Scheduled(initialDelay = 4, fixedDelay = 3600, timeUnit = TimeUnit.SECONDS)
    void beginErasing() {
        if (database instanceof EmbeddedH2 embedded) {
            embedded.beginErasing();
        }
    }

    @Scheduled(initialDelay = 5, fixedDelay = 5, timeUnit = TimeUnit.SECONDS)
    void carryOn() {
        if (database instanceof EmbeddedH2 embedded) {
            try {
                embedded.erase(ERASING_STEPS, writer::awaitDurable);
                embedded.shrink(writer::awaitDurable);
            } catch (Refusal busy) {
                log.debug("The file's upkeep will go on later", busy);
            }
        }
    }
}
