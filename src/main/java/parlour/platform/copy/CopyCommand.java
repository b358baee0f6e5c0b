package parlour.platform.copy;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.flyway.autoconfigure.FlywayAutoConfiguration;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Import;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.SimpleCommandLinePropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.util.FileSystemUtils;
import parlour.platform.start.MisspeltSettings;
import parlour.platform.storage.CannotStart;
import parlour.platform.storage.Database;
import parlour.platform.storage.StorageConfiguration;
import parlour.platform.storage.StorageSettings;
import parlour.platform.storage.h2.StoppedFolder;

/** Copies a stopped service's H2 folder into an empty PostgreSQL database. */
public final class CopyCommand {

    private static final String USAGE = """
            Usage: java -jar parlour.jar copy-to jdbc:postgresql://HOST/DATABASE [settings]
            The settings are the service's own: --parlour.data-dir, --spring.datasource.username and
            SPRING_DATASOURCE_PASSWORD.""";

    private static final Map<String, Object> LAZY_AND_QUIET = Map.of(
            "spring.main.lazy-initialization", true,
            "spring.main.log-startup-info", false,
            "logging.level.org.flywaydb.core.internal.command.DbMigrate", "warn");

    private CopyCommand() {}

    /** Returns the exit status. */
    public static int run(List<String> arguments, PrintStream out, PrintStream err) {
        List<String> urls =
                arguments.stream().filter(word -> !word.startsWith("--")).toList();
        if (urls.size() != 1 || urls.getFirst().isBlank()) {
            err.println(USAGE);
            return 2;
        }
        try {
            Map<String, Long> rows = copy(urls.getFirst(), arguments);
            rows.forEach((table, count) -> out.printf("%,12d  %s%n", count, table));
            out.println("Copied and checked. Start the service with this URL as spring.datasource.url.");
            return 0;
        } catch (IOException | SQLException | RuntimeException e) {
            err.println("Nothing was copied. " + reason(e));
            return 1;
        }
    }

    private static String reason(Exception failure) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        if (cause instanceof CannotStart || cause instanceof SQLException) {
            return String.valueOf(cause.getMessage());
        }
        return failure instanceof SQLException ? String.valueOf(failure.getMessage()) : cause.toString();
    }

    /** Works on a copy of the file, since opening it, and bringing it up to this version, both write to it. */
    private static Map<String, Long> copy(String url, List<String> settings) throws IOException, SQLException {
        Path scratch = Files.createTempDirectory("parlour-copy");
        try (var target = storage(settings, Map.of("spring.datasource.url", url));
                Connection postgres = target.getBean(Database.class).connectForMigration()) {
            StoppedFolder.copy(Path.of(target.getBean(StorageSettings.class).dataDir()), scratch);
            TableCopier.requireEmpty(postgres);
            try (var source =
                    storage(settings, Map.of("spring.datasource.url", "", "parlour.data-dir", scratch.toString()))) {
                source.getBean(FlywayMigrationInitializer.class);
                target.getBean(FlywayMigrationInitializer.class);
                try (Connection h2 = source.getBean(Database.class).connect()) {
                    return new TableCopier(h2, postgres).copyAll();
                }
            }
        } finally {
            FileSystemUtils.deleteRecursively(scratch);
        }
    }

    /** The service's storage with its usual settings. It is lazy, so it migrates only when asked for its initializer. */
    private static ConfigurableApplicationContext storage(List<String> settings, Map<String, Object> overrides) {
        var environment = new StandardEnvironment();
        environment.getPropertySources().addFirst(new SimpleCommandLinePropertySource(settings.toArray(String[]::new)));
        environment.getPropertySources().addFirst(new MapPropertySource("copy", overrides));
        environment.getPropertySources().addFirst(new MapPropertySource("command", LAZY_AND_QUIET));
        return new SpringApplicationBuilder(Storage.class)
                .web(WebApplicationType.NONE)
                .environment(environment)
                .run();
    }

    /** Not a {@code @Configuration}, so that the service's own scan passes it by. */
    @ComponentScan("parlour.migration")
    @ConfigurationPropertiesScan("parlour")
    @Import({StorageConfiguration.class, MisspeltSettings.class})
    @ImportAutoConfiguration(FlywayAutoConfiguration.class)
    static class Storage {}
}
