package parlour.platform.web.traffic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Parlour;

/** On a server with few threads, whose own timeout is too long to be what frees them. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Hanging up on a socket may not wake the thread that waits on it")
class SlowClientsTest {

    private static final int THREADS = 10;
    private static final String POST =
            "POST /hangman HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n";

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static Parlour parlour;

    private final List<Socket> sockets = new ArrayList<>();

    @BeforeAll
    static void start(@TempDir Path data) {
        parlour =
                Parlour.start(data, "--server.tomcat.threads.max=" + THREADS, "--server.tomcat.connection-timeout=10m");
    }

    @AfterAll
    static void stop() {
        parlour.close();
    }

    @AfterEach
    void hangUp() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Content-Length: 100\r\n\r\n{",
                "Content-Length: 1000000\r\n\r\n{",
                "Content-Length: 1500000\r\n\r\n{",
                "Transfer-Encoding: chunked\r\n\r\n5\r\n{"
            })
    void uploadsThatStallStopNobody(String rest) throws IOException {
        for (int i = 0; i < 4 * THREADS; i++) {
            send(POST + rest);
        }

        assertThatOthersAreServed();
    }

    @Test
    void readersThatStallStopNobody() throws IOException {
        // More than the system's buffers take.
        String many = "GET /swagger-ui/swagger-ui-bundle.js HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(20);
        for (int i = 0; i < 2 * THREADS; i++) {
            send(many);
        }

        assertThatOthersAreServed();
    }

    @Test
    void aSlowUploadIsServedWhileThreadsAreFree() throws IOException {
        Socket slow = send(POST + "Content-Length: 2\r\n\r\n{");
        assertThatOthersAreServed();

        slow.getOutputStream().write('}');

        assertThat(slow.getInputStream().readNBytes(12)).asString(UTF_8).isEqualTo("HTTP/1.1 201");
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 100_000})
    void theLongestWaitIsEndedWithAProblem(int length) throws IOException {
        String stalled = POST + "Content-Length: " + length + "\r\n\r\n{";
        Socket first = send(stalled);
        // By then the first is waiting. On a service that has just started, it could be the last to begin.
        assertThatOthersAreServed();
        for (int i = 0; i < 4 * THREADS; i++) {
            send(stalled);
        }

        assertThat(first.getInputStream().readAllBytes())
                .asString(UTF_8)
                .startsWith("HTTP/1.1 400")
                .contains("could not be read to its end");
    }

    private Socket send(String text) throws IOException {
        var socket = new Socket();
        sockets.add(socket);
        socket.setReceiveBufferSize(4096);
        socket.setSoTimeout(60_000);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), parlour.port()));
        socket.getOutputStream().write(text.getBytes(UTF_8));
        return socket;
    }

    private static void assertThatOthersAreServed() {
        assertThat(status(request("/livez"))).isEqualTo(200);
        for (String padding : List.of("", " ".repeat(900_000))) {
            assertThat(status(request("/hangman").POST(BodyPublishers.ofString("{}" + padding))))
                    .isEqualTo(201);
        }
    }

    private static HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(parlour.url() + path))
                .header("Content-Type", "application/json")
                .timeout(Duration.ofMinutes(1));
    }

    private static int status(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.build(), BodyHandlers.discarding()).join().statusCode();
    }
}
