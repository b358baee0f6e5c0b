package parlour.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The packaged jar as a process of its own, on a free loopback port. {@code -Djar=PATH} names another jar. */
public final class PackagedJar implements AutoCloseable {

    /** JVM options for a process that lives too briefly to repay the optimising compiler. */
    public static final List<String> SHORT_LIVED = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx256m");

    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private static final Path JAR =
            Path.of(System.getProperty("jar", "target/parlour.jar")).toAbsolutePath();
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final int port = freePort();
    private final Path log;
    private final Process process;

    private PackagedJar(List<String> launcher, String... settings) throws IOException {
        var command = new ArrayList<>(launcher);
        command.addAll(List.of("--server.address=127.0.0.1", "--server.port=" + port));
        command.addAll(List.of(settings));
        log = Files.createTempFile("parlour", ".log");
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    /** Returns once the service takes requests. A setting reads {@code --name=value}. */
    public static PackagedJar start(String... settings) {
        return launch(SHORT_LIVED, settings).awaitReady();
    }

    /** Returns at once. */
    public static PackagedJar launch(List<String> jvmOptions, String... settings) {
        return run(
                Stream.of(List.of(JAVA), jvmOptions, List.of("-jar", JAR.toString()))
                        .flatMap(List::stream)
                        .toList(),
                settings);
    }

    /** The same for any command that takes the service's settings. */
    public static PackagedJar run(List<String> launcher, String... settings) {
        try {
            return new PackagedJar(launcher, settings);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static int freePort() {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public PackagedJar awaitReady() {
        return awaitLog("Ready to play at");
    }

    public PackagedJar awaitLog(String text) {
        try {
            await().atMost(PATIENCE)
                    .pollInterval(Duration.ofMillis(20))
                    .until(() -> !process.isAlive() || log().contains(text));
        } finally {
            if (!log().contains(text)) {
                kill();
            }
        }
        if (!process.isAlive()) {
            throw new IllegalStateException("The service stopped:\n" + log());
        }
        return this;
    }

    /** Waits for the process to end, and returns its exit status. */
    public int awaitExit() {
        await().atMost(PATIENCE).pollInterval(Duration.ofMillis(20)).until(() -> !process.isAlive());
        return process.exitValue();
    }

    public int port() {
        return port;
    }

    public URI uri(String path) {
        return URI.create("http://127.0.0.1:" + port + path);
    }

    public long pid() {
        return process.pid();
    }

    /** Everything that the process has printed. */
    public String log() {
        try {
            return new String(Files.readAllBytes(log), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sends SIGTERM, and returns at once. */
    public void terminate() {
        process.destroy();
    }

    /** Sends SIGKILL, and waits for the process to end. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
        log.toFile().delete();
    }
}
