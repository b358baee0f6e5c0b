package parlour.platform.storage.write;

import static java.util.stream.Collectors.joining;

import jakarta.persistence.EntityManager;
import java.util.List;
import org.springframework.stereotype.Component;
import parlour.platform.storage.Database;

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
            deleted = writer.write(Payer.NOBODY, Scope.BULK, tx -> tx.executeSql(sql, value));
        } while (deleted == STEP);
    }

    /**
     * For rows that a cascade is about to take. If they are too many for that one command, deletes them now, table by
     * table.
     */
    public void aheadOfCascade(List<String> tables, String condition, Object value) {
        String pastOneStep = tables.stream()
                .map(table -> "(select 1 from %s where %s offset %s rows fetch first row only)"
                        .formatted(table, condition, STEP))
                .collect(joining(" union all "));
        if (!entities.createNativeQuery(pastOneStep)
                .setParameter(1, value)
                .getResultList()
                .isEmpty()) {
            tables.forEach(table -> delete(table, condition, value));
        }
    }
}
