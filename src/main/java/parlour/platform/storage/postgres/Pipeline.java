package parlour.platform.storage.postgres;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.support.AopUtils;
import org.springframework.util.ReflectionUtils;

/**
 * Sends the last changes of a transaction together with its commit, in one round trip rather than one for each table
 * and one more. JDBC has no call for that, so this stands between the pool and the driver, notes the batches that
 * follow {@link #holdUntilCommit}, and sends them as one text of several statements.
 *
 * <p>Held changes report no row count, and their failure comes from the commit.
 */
final class Pipeline implements InvocationHandler {
    /** A larger batch is worth a round trip of its own, and the server need plan its statement only once. */
    private static final int MAX_ROWS_HELD = 32;

    private record Binding(Method setter, List<@Nullable Object> arguments) {}

    private record Change(String sql, List<Binding> bindings) {}

    private final Connection driver;
    private final List<Change> held = new ArrayList<>();
    private boolean holding;

    private Pipeline(Connection driver) {
        this.driver = driver;
    }

    /** A connection that unwraps to its pipeline. */
    static Connection around(Connection driver) {
        return proxy(Connection.class, new Pipeline(driver));
    }

    /** From here to the end of the transaction, the connection may be given only batches. */
    void holdUntilCommit() {
        holding = true;
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] given) throws Throwable {
        Object[] arguments = given == null ? new Object[0] : given;
        String name = method.getName();
        if (name.equals("unwrap") && Pipeline.class.equals(arguments[0])) {
            return this;
        }
        if (name.equals("commit") || name.equals("rollback")) {
            end(name.equals("commit"));
        }
        Object result = AopUtils.invokeJoinpointUsingReflection(driver, method, arguments);
        return holding && result instanceof PreparedStatement statement
                ? proxy(PreparedStatement.class, new Batch((String) arguments[0], statement))
                : result;
    }

    /** After a commit sent from here, the driver knows that its own has nothing left to do. */
    private void end(boolean commit) throws SQLException {
        holding = false;
        if (commit) {
            send("commit");
        }
        held.clear();
    }

    private void send(String last) throws SQLException {
        if (held.isEmpty()) {
            return;
        }
        try (PreparedStatement all = driver.prepareStatement(
                held.stream().map(change -> change.sql() + ";").collect(joining()) + last)) {
            int before = 0;
            for (Change change : held) {
                for (Binding binding : change.bindings()) {
                    Object[] arguments = binding.arguments().toArray();
                    arguments[0] = before + (int) arguments[0];
                    ReflectionUtils.invokeMethod(binding.setter(), all, arguments);
                }
                before += change.bindings().size();
            }
            all.execute();
        } catch (SQLException e) {
            if (!driver.isClosed()) {
                driver.rollback();
            }
            throw e;
        } finally {
            held.clear();
        }
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(Pipeline.class.getClassLoader(), new Class<?>[] {type}, handler));
    }

    /** One statement's batch, which is passed on to the driver and also noted in case it stays small. */
    private final class Batch implements InvocationHandler {
        private final String sql;
        private final PreparedStatement statement;
        private final List<Change> rows = new ArrayList<>();
        private final List<Binding> bindings = new ArrayList<>();

        Batch(String sql, PreparedStatement statement) {
            this.sql = sql;
            this.statement = statement;
        }

        @Override
        public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] given) throws Throwable {
            Object[] arguments = given == null ? new Object[0] : given;
            String name = method.getName();
            if (name.startsWith("set") && arguments.length > 1) {
                bindings.add(new Binding(method, Arrays.asList(arguments)));
            } else if (name.equals("addBatch")) {
                rows.add(new Change(sql, List.copyOf(bindings)));
                bindings.clear();
            } else if (name.equals("executeBatch") && rows.size() <= MAX_ROWS_HELD) {
                return hold();
            } else if (name.startsWith("execute")) {
                rows.clear();
                send("");
            }
            return AopUtils.invokeJoinpointUsingReflection(statement, method, arguments);
        }

        private int[] hold() throws SQLException {
            int[] counts = new int[rows.size()];
            Arrays.fill(counts, Statement.SUCCESS_NO_INFO);
            held.addAll(rows);
            rows.clear();
            statement.clearBatch();
            return counts;
        }
    }
}
