package parlour.storage;

import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.hibernate.cfg.JdbcSettings;
import org.hibernate.resource.jdbc.spi.StatementInspector;
import org.springframework.boot.hibernate.autoconfigure.HibernatePropertiesCustomizer;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Counts, for each thread, the statements that Hibernate sends other than queries. */
@Component
class StatementCounter implements HibernatePropertiesCustomizer {
    private static final String QUERY = "select";

    private static final ThreadLocal<AtomicInteger> COUNTS = ThreadLocal.withInitial(AtomicInteger::new);

    @Override
    public void customize(Map<String, Object> properties) {
        properties.put(JdbcSettings.STATEMENT_INSPECTOR, (StatementInspector) this::count);
    }

    int changes() {
        return COUNTS.get().get();
    }

    private String count(String sql) {
        if (!StringUtils.startsWithIgnoreCase(sql.stripLeading(), QUERY)) {
            COUNTS.get().incrementAndGet();
        }
        return sql;
    }
}
