package parlour.platform.storage.postgres;

import static java.util.stream.Collectors.joining;

import jakarta.persistence.Timeout;
import java.util.stream.Stream;
import org.hibernate.dialect.PostgreSQLDialect;
import org.hibernate.engine.jdbc.dialect.spi.DialectResolutionInfo;

/**
 * PostgreSQL locks the tables of a query in the order that its locking clause names them. Hibernate leaves that order to
 * chance, so two queries for the same rows could each get one and wait for the other. Public because Hibernate makes it
 * by reflection.
 */
public final class OrderedLocksDialect extends PostgreSQLDialect {
    public OrderedLocksDialect(DialectResolutionInfo server) {
        super(server);
    }

    @Override
    public String getWriteLockString(String aliases, Timeout timeout) {
        return super.getWriteLockString(Stream.of(aliases.split(",")).sorted().collect(joining(",")), timeout);
    }
}
