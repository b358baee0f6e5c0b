package parlour.platform.storage;

import java.sql.SQLException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientException;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.RecoverableDataAccessException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.transaction.CannotCreateTransactionException;
import org.springframework.transaction.TransactionSystemException;
import parlour.platform.storage.h2.H2Failures;

/** Tells trouble with the database, which a later retry may not meet, from a fault in a query or a command. */
public final class Outage {

    private static final List<Class<?>> TYPES = List.of(
            CannotCreateTransactionException.class,
            DataAccessResourceFailureException.class,
            RecoverableDataAccessException.class,
            TransientDataAccessException.class,
            SQLRecoverableException.class,
            SQLTransientException.class);

    /** Whole classes of SQLSTATE, and single states. */
    private static final List<String> STATES = List.of(
            "08", // connection lost
            "25006", // read-only, as a standby is after a failover
            "25P03", // idle in a transaction for too long
            "53", // out of disk, memory or connections
            "57", // shutting down, starting up or cancelled
            "58"); // the server's own I/O

    private Outage() {}

    public static boolean causedBy(Throwable failure) {
        return ExceptionUtils.stream(failure).anyMatch(Outage::isSign);
    }

    private static boolean isSign(Throwable failure) {
        if (H2Failures.isOutage(failure) || TYPES.stream().anyMatch(type -> type.isInstance(failure))) {
            return true;
        }
        if (failure instanceof TransactionSystemException rollback && rollback.getApplicationException() != null) {
            return causedBy(rollback.getApplicationException());
        }
        if (failure instanceof SQLException sql) {
            var state = sql.getSQLState();
            // A driver always gives a state. The pool gives none, for a connection that it has found broken.
            return state == null || STATES.stream().anyMatch(state::startsWith);
        }
        return false;
    }
}
