package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;
import parlour.testing.RunningParlour;

/**
 * Gives each test a new visitor with a 360 px screen, in one browser for the whole run. A script error or a breach of
 * the Content-Security-Policy fails the test, and a failure says what the page showed.
 */
final class InBrowser extends TypeBasedParameterResolver<Visitor>
        implements AfterEachCallback, TestExecutionExceptionHandler {
    private record Session(Visitor visitor) implements AutoCloseable {
        static Session start() {
            try {
                Path downloads = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "downloads");
                String origin = "http://" + Browser.HOST + ":"
                        + RunningParlour.parlour().port();
                return new Session(new Visitor(Browser.start(downloads), origin, downloads));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public void close() {
            visitor.driver().quit();
        }
    }

    @Override
    public Visitor resolveParameter(ParameterContext parameter, ExtensionContext context) {
        Visitor visitor = visitor(context);
        visitor.changesDevice();
        visitor.usesScreen(360, 740);
        visitor.browser().useLanguage("en");
        return visitor;
    }

    @Override
    public void afterEach(ExtensionContext context) {
        assertThat(visitor(context).browser().errors()).isEmpty();
    }

    @Override
    public void handleTestExecutionException(ExtensionContext context, Throwable failure) {
        var told = new AssertionError(
                failure.getMessage() + "\nOn the screen: " + visitor(context).screen(), failure);
        told.setStackTrace(failure.getStackTrace());
        throw told;
    }

    private static Visitor visitor(ExtensionContext context) {
        return context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(Session.class, key -> Session.start(), Session.class)
                .visitor();
    }
}
