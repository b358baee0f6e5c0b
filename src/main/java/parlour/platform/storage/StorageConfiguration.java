package parlour.platform.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.CoreErrorCode;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.boot.hibernate.autoconfigure.HibernatePropertiesCustomizer;
import org.springframework.boot.jdbc.autoconfigure.DataSourceProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.util.StringUtils;
import parlour.platform.storage.h2.EmbeddedH2;
import parlour.platform.storage.postgres.Postgres;

@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties({StorageSettings.class, DataSourceProperties.class})
public class StorageConfiguration {
    private static final String OWN_SCHEMA =
            "Give Parlour a database of its own, or an empty schema: add currentSchema=NAME to the URL.";

    @Bean
    Database database(StorageSettings settings, DataSourceProperties server) throws IOException, SQLException {
        var url = server.getUrl();
        return StringUtils.hasText(url)
                ? new Postgres(url, server.getUsername(), server.getPassword())
                : new EmbeddedH2(Path.of(settings.dataDir()));
    }

    @Bean
    @ConfigurationProperties("spring.datasource.hikari")
    Pool dataSource(Database database) {
        return new Pool(database);
    }

    @Bean
    HibernatePropertiesCustomizer databaseSettings(Database database) {
        return properties -> properties.putAll(database.hibernateSettings());
    }

    /**
     * An upgrade is stored whole, with its history, or not at all. On PostgreSQL it is one transaction, for which Flyway
     * must not write the history on a second connection. H2 cannot roll back a change to the schema, but a kill or an
     * error undoes all that is not yet durable.
     */
    @Bean
    public static FlywayMigrationStrategy allOrNothing(Database database) {
        return configured -> {
            try (Connection only = database.connectForMigration()) {
                Flyway.configure()
                        .configuration(configured.getConfiguration())
                        .dataSource(new SingleConnectionDataSource(only, true))
                        .group(!database.isExclusive())
                        .load()
                        .migrate();
            } catch (SQLException e) {
                throw new DataAccessResourceFailureException("Could not connect in order to migrate", e);
            } catch (FlywayException e) {
                throw explain(e);
            }
            database.makeDurable();
        };
    }

    private static RuntimeException explain(FlywayException failure) {
        if (failure.getErrorCode() == CoreErrorCode.NON_EMPTY_SCHEMA_WITHOUT_SCHEMA_HISTORY_TABLE) {
            return new CannotStart("The database's schema holds tables that are not Parlour's.", OWN_SCHEMA);
        }
        return failure instanceof FlywayValidateException
                ? new CannotStart("The database's schema was made by other migrations than Parlour's.", OWN_SCHEMA)
                : failure;
    }
}
