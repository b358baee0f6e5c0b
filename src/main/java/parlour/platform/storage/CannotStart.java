package parlour.platform.storage;

import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** The data cannot be used until an operator acts. */
public final class CannotStart extends RuntimeException {

    private final String description;
    private final String action;

    public CannotStart(String description, String action) {
        super(description + " " + action);
        this.description = description;
        this.action = action;
    }

    /** Has Spring Boot print the two sentences in place of a stack trace. */
    static final class Analyzer extends AbstractFailureAnalyzer<CannotStart> {

        @Override
        protected FailureAnalysis analyze(Throwable rootFailure, CannotStart cause) {
            return new FailureAnalysis(cause.description, cause.action, cause);
        }
    }
}
