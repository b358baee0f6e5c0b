package parlour.testing;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** One of the system's servers, such as nginx, run in the foreground for a test. */
public record Daemon(Process process) implements AutoCloseable {

    /** Returns once it listens on the loopback port. */
    public static Daemon start(int port, Path folder, String program, List<String> arguments) throws IOException {
        // Debian keeps servers off an ordinary user's PATH.
        Path debian = Path.of("/usr/sbin", program);
        var command = new ArrayList<>(List.of(Files.isExecutable(debian) ? debian.toString() : program));
        command.addAll(arguments);
        Path log = folder.resolve(program + ".log");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        await().atMost(Duration.ofMinutes(1)).until(() -> !process.isAlive() || listens(port));
        if (!process.isAlive()) {
            throw new IllegalStateException(program + " stopped:\n" + Files.readString(log));
        }
        return new Daemon(process);
    }

    private static boolean listens(int port) {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
