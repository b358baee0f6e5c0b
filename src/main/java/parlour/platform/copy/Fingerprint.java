package parlour.platform.copy;

import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** A digest of a table's rows that depends neither on their order nor on the database that they were read from. */
final class Fingerprint {

    private BigInteger sum = BigInteger.ZERO;
    private long rows;

    /** Returns the row's values. */
    @Nullable Object[] add(ResultSet row) throws SQLException {
        @Nullable Object[] values = new Object[row.getMetaData().getColumnCount()];
        for (int i = 0; i < values.length; i++) {
            values[i] = read(row, i + 1);
        }
        sum = sum.add(new BigInteger(DigestUtils.sha256(Arrays.deepToString(values))));
        rows++;
        return values;
    }

    /** JDBC's own types for dates and times would go through this machine's time zone. */
    private static @Nullable Object read(ResultSet row, int column) throws SQLException {
        Object value = row.getObject(column);
        if (value instanceof java.sql.Date) {
            return row.getObject(column, LocalDate.class);
        }
        if (value instanceof java.sql.Timestamp || value instanceof OffsetDateTime) {
            return row.getObject(column, OffsetDateTime.class).withOffsetSameInstant(ZoneOffset.UTC);
        }
        return value;
    }

    long rows() {
        return rows;
    }

    boolean matches(Fingerprint other) {
        return rows == other.rows && sum.equals(other.sum);
    }
}
