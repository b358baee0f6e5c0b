package parlour.platform.storage.postgres;

import java.sql.SQLException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** Has Spring Boot print what PostgreSQL refused, and what to do about it, in place of a stack trace. */
final class RefusedStart extends AbstractFailureAnalyzer<SQLException> {

    @Override
    protected @Nullable FailureAnalysis analyze(Throwable rootFailure, SQLException cause) {
        String action = action(Objects.requireNonNullElse(cause.getSQLState(), ""));
        String reason = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
        return action == null ? null : new FailureAnalysis("PostgreSQL cannot be used: " + reason, action, cause);
    }

    private static @Nullable String action(String state) {
        return switch (state) {
            case "42501", "3F000" ->
                "The service creates and upgrades its own tables, so let its role own the database, or grant it USAGE"
                        + " and CREATE on the schema.";
            case "28000", "28P01" -> "Check spring.datasource.username and spring.datasource.password.";
            case "3D000" -> "Create the database, or correct its name in the URL.";
            case "25006" -> "Give the URL of a server that takes writes.";
            default ->
                state.startsWith("08") || state.startsWith("53") || state.startsWith("57")
                        ? "Check the URL and the password, and that the server runs and has connections to spare."
                        : null;
        };
    }
}
