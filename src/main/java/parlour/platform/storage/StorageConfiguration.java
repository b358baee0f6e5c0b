package parlour.platform.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.flyway.autoconfigure.FlywayConfigurationCustomizer;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.boot.hibernate.autoconfigure.HibernatePropertiesCustomizer;
import org.springframework.boot.jdbc.autoconfigure.DataSourceProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.util.StringUtils;
import parlour.platform.storage.h2.EmbeddedH2;
import parlour.platform.storage.postgres.Postgres;

@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties({StorageSettings.class, DataSourceProperties.class})
public class StorageConfiguration {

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

    /** On PostgreSQL, an upgrade of several steps is one transaction. */
    @Bean
    static FlywayConfigurationCustomizer migrationConnections(Database database) {
        return flyway -> flyway.dataSource(new Connections(database::connectForMigration))
                .group(!database.isExclusive());
    }

    /** H2 cannot roll back a change to the schema, but a kill or an error undoes all that is not yet durable. */
    @Bean
    public static FlywayMigrationStrategy allOrNothing(Database database) {
        return flyway -> {
            flyway.migrate();
            database.makeDurable();
        };
    }
}
