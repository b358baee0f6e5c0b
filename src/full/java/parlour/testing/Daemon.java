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

    /** nginx with one server, which has this {@code location} block. */
    public static Daemon nginx(int port, Path folder, String location) throws IOException {
        Path file = Files.writeString(folder.resolve("nginx.conf"), """
                daemon off; master_process off; pid nginx.pid; error_log stderr;
                events {}
                http {
                    access_log off;
                    client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
                    server { listen 127.0.0.1:%d; %s }
                }
                """.formatted(port, location));
        return start(port, folder, "nginx", List.of("-p", folder.toString(), "-c", file.toString()));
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
