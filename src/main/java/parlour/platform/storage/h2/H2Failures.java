package parlour.platform.storage.h2;

import java.sql.SQLException;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.h2.api.ErrorCode;
import org.h2.mvstore.MVStoreException;

/** The ways in which H2 says that it has lost its file. */
public final class H2Failures {
    private static final Set<String> STATES = IntStream.of(
                    ErrorCode.DATABASE_CALLED_AT_SHUTDOWN,
                    ErrorCode.DATABASE_IS_CLOSED,
                    ErrorCode.FILE_CORRUPTED_1,
                    ErrorCode.IO_EXCEPTION_1,
                    ErrorCode.IO_EXCEPTION_2,
                    ErrorCode.OBJECT_CLOSED,
                    ErrorCode.OUT_OF_MEMORY)
            .mapToObj(String::valueOf)
            .collect(Collectors.toSet());

    private H2Failures() {}

    public static boolean isOutage(Throwable failure) {
        return failure instanceof MVStoreException
                || (failure instanceof SQLException sql && STATES.contains(sql.getSQLState()));
    }
}
