package parlour.storage;

import jakarta.persistence.EntityManager;
import org.springframework.stereotype.Component;

/** Deletes any number of rows a few at a time, so that other writes get their turn in between. */
@Component
public class Purge {
    private static final int STEP = 250;

    private final EntityManager entities;
    private final Database database;
    private final Writer writer;

    Purge(EntityManager entities, Database database, Writer writer) {
        this.entities = entities;
        this.database = database;
        this.writer = writer;
    }

    /** The condition is SQL that an index answers, with {@code ?1} for the value. */
    public void delete(String table, String condition, Object value) {
        String sql = database.deleteAtMost(STEP, table, condition);
        int deleted;
        do {
            deleted = writer.write(
                    Scope.BULK,
                    () -> entities.createNativeQuery(sql).setParameter(1, value).executeUpdate());
        } while (deleted == STEP);
    }
}
