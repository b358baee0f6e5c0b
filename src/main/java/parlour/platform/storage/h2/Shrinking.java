package parlour.platform.storage.h2;

import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.Database;
import parlour.platform.storage.write.Writer;

/** Keeps the file shrinking while nobody plays: a step follows each of the writer's batches, also an empty one. */
@Component
class Shrinking {

    private static final Logger log = LoggerFactory.getLogger(Shrinking.class);

    private final Database database;
    private final Writer writer;

    Shrinking(Database database, Writer writer) {
        this.database = database;
        this.writer = writer;
    }

    @Scheduled(initialDelay = 5, fixedDelay = 5, timeUnit = TimeUnit.SECONDS)
    void shrink() {
        if (database instanceof EmbeddedH2 embedded) {
            try {
                embedded.shrink(writer::awaitDurable);
            } catch (Refusal busy) {
                log.debug("The file will shrink later", busy);
            }
        }
    }
}
