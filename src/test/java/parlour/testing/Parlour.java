package parlour.testing;

import java.nio.file.Path;
import java.time.Clock;
import java.util.stream.Stream;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import parlour.ParlourApplication;

/** The real application in this JVM, on a free loopback port. */
public record Parlour(ConfigurableApplicationContext context, MovableClock clock) implements AutoCloseable {

    /** Starts it with settings such as {@code --parlour.rate-limit.enabled=false}. */
    public static Parlour start(Path dataDir, String... settings) {
        var clock = new MovableClock();
        var application = new SpringApplication(ParlourApplication.class);
        application.addInitializers((GenericApplicationContext context) ->
                context.registerBean("movableClock", Clock.class, () -> clock, bean -> bean.setPrimary(true)));
        Stream<String> usual = Stream.of(
                "--server.port=0",
                "--server.address=127.0.0.1",
                "--logging.level.root=warn",
                "--parlour.data-dir=" + dataDir);
        return new Parlour(
                application.run(Stream.concat(usual, Stream.of(settings)).toArray(String[]::new)), clock);
    }

    public int port() {
        return context.getEnvironment().getRequiredProperty("local.server.port", Integer.class);
    }

    /** With no slash at the end. */
    public String url() {
        return "http://127.0.0.1:" + port();
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    @Override
    public void close() {
        context.close();
    }
}
