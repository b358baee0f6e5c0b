package parlour.platform.start;

import org.springframework.boot.SpringApplication;
import org.springframework.core.NestedExceptionUtils;

/** The service inside the terminal client's own process, for that client alone. */
public final class LocalService {
    private static final String[] SETTINGS = {
        "--server.address=127.0.0.1",
        "--server.port=0",
        "--server.servlet.context-path=",
        "--parlour.rate-limit.enabled=false",
        "--logging.level.root=off",
        "--logging.level.parlour=off",
        "--logging.level.org.springframework.boot.tomcat=off",
        "--logging.level.org.flywaydb.core.internal.command.DbMigrate=off"
    };

    private LocalService() {}

    /** Gives its address. It stops with the process, and throws an exception with a sentence for a player if it cannot start. */
    public static String start(Class<?> application) {
        try {
            return "http://127.0.0.1:"
                    + SpringApplication.run(application, SETTINGS)
                            .getEnvironment()
                            .getRequiredProperty("local.server.port");
        } catch (RuntimeException e) {
            throw new IllegalStateException(
                    NestedExceptionUtils.getMostSpecificCause(e).getMessage(), e);
        }
    }
}
