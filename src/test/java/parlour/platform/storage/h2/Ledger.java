package parlour.platform.storage.h2;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import parlour.platform.storage.Database;

/** Random transactions on a table shaped like the games', and what that table must hold after each. */
final class Ledger {

    static final int LARGE = 10_000;

    private final Random random;
    private final Map<UUID, String> answered = new HashMap<>();

    /** The changes of a transaction that has not been answered; null stands for a deletion. */
    private final Map<UUID, String> pending = new HashMap<>();

    private final ArrayList<UUID> ids = new ArrayList<>();

    Ledger(Random random) {
        this.random = random;
    }

    static void createTable(Connection connection) throws SQLException {
        try (var statement = connection.createStatement()) {
            statement.execute("create table if not exists game (id uuid primary key, moves varchar, size int)");
            statement.execute("create index if not exists game_size on game (size)");
        }
    }

    int rows() {
        return ids.size();
    }

    /** One durable transaction, as the writer makes it. Moves go to recent rows, as they do in play. */
    void commit(Database database, Connection connection, int inserts, int updates, int deletes) throws SQLException {
        connection.setAutoCommit(false);
        database.beginBatch(null);
        try (var merge = connection.prepareStatement("merge into game (moves, size, id) values (?, ?, ?)");
                var delete = connection.prepareStatement("delete from game where id = ?")) {
            for (int i = 0; i < inserts + updates; i++) {
                if (i < inserts || ids.isEmpty()) {
                    ids.add(new UUID(random.nextLong(), random.nextLong()));
                }
                var id = ids.get(ids.size() - 1 - (i < inserts ? 0 : random.nextInt(Math.min(64, ids.size()))));
                var moves = pending.getOrDefault(id, answered.getOrDefault(id, "secret ".repeat(10)))
                        + (char) ('a' + random.nextInt(26));
                pending.put(id, moves);
                merge.setString(1, moves);
                merge.setInt(2, moves.length() / 8);
                merge.setObject(3, id);
                merge.executeUpdate();
            }
            for (int i = 0; i < deletes && !ids.isEmpty(); i++) {
                var id = ids.remove(random.nextInt(ids.size()));
                pending.put(id, null);
                delete.setObject(1, id);
                delete.executeUpdate();
            }
        }
        connection.commit();
        database.makeDurable();
        applyPending();
        database.tidy();
    }

    /** Shrinks the file as the service does while nobody plays. */
    static void shrink(EmbeddedH2 database) {
        database.shrink(() -> emptyBatch(database));
    }

    static void erase(EmbeddedH2 database) {
        database.beginErasing();
        database.erase(100, () -> emptyBatch(database));
    }

    private static void emptyBatch(EmbeddedH2 database) {
        database.beginBatch(null);
        database.makeDurable();
        database.tidy();
    }

    /** Every answered transaction must be there, and the unanswered one wholly or not at all. */
    void check(Connection connection) throws SQLException {
        var stored = read(connection, "select id, moves from game");
        if (!stored.equals(answered)) {
            applyPending();
            if (!stored.equals(answered)) {
                throw new AssertionError(
                        "The table is not as answered: " + stored.size() + " rows, not " + answered.size());
            }
        }
        for (var indexed : new String[] {"size >= 0", "id >= '00000000-0000-0000-0000-000000000000' order by id"}) {
            if (!read(connection, "select id, moves from game where " + indexed).equals(stored)) {
                throw new AssertionError("The index for " + indexed + " disagrees with the table");
            }
        }
        pending.clear();
        ids.clear();
        ids.addAll(stored.keySet());
    }

    private void applyPending() {
        pending.forEach((id, moves) -> answered.compute(id, (key, old) -> moves));
        pending.clear();
    }

    private static Map<UUID, String> read(Connection connection, String query) throws SQLException {
        var stored = new HashMap<UUID, String>();
        try (var statement = connection.createStatement();
                var rows = statement.executeQuery(query)) {
            while (rows.next()) {
                stored.put(rows.getObject(1, UUID.class), rows.getString(2));
            }
        }
        return stored;
    }
}
