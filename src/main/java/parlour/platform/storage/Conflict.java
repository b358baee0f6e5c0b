package parlour.platform.storage;

import java.sql.SQLException;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Recognises, by SQLSTATE, a transaction that failed over what another one did. */
public final class Conflict {

    /** A lock that was not granted in time, a deadlock, and a serialization failure. */
    private static final Set<String> LOCK = Set.of("55P03", "40P01", "40001");

    /** PostgreSQL's and H2's. */
    private static final Set<String> MISSING_PARENT = Set.of("23503", "23506");

    private static final String DUPLICATE_KEY = "23505";

    // Whole classes of states.
    private static final String BAD_DATA = "22";
    private static final String BROKEN_CONSTRAINT = "23";

    private Conflict() {}

    public static boolean isLock(Throwable failure) {
        return states(failure).anyMatch(LOCK::contains);
    }

    /** Another transaction may have added or deleted a row since the command looked, and a second run will see that. */
    public static boolean isConstraint(Throwable failure) {
        return isMissingParent(failure) || states(failure).anyMatch(DUPLICATE_KEY::equals);
    }

    public static boolean isMissingParent(Throwable failure) {
        return states(failure).anyMatch(MISSING_PARENT::contains);
    }

    /** Whether the server has said no to a statement, so that its transaction surely did not commit. */
    public static boolean isRejection(Throwable failure) {
        return isLock(failure)
                || states(failure).anyMatch(state -> state.startsWith(BAD_DATA) || state.startsWith(BROKEN_CONSTRAINT));
    }

    private static Stream<String> states(Throwable failure) {
        return ExceptionUtils.stream(failure)
                .flatMap(cause ->
                        cause instanceof SQLException sql ? Stream.ofNullable(sql.getSQLState()) : Stream.empty());
    }
}
