package parlour.web.traffic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import io.restassured.config.HttpClientConfig;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Parlour;

/** On a server with few threads, whose own timeout is too long to be what frees them. */
class SlowClientsTest {

    private static final int THREADS = 10;
    private static final String POST =
            "POST /hangman HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n";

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
        for (String padding : List.of("", " ".repeat(900_000))) {
            assertThat(request().get("/livez").statusCode()).isEqualTo(200);
            assertThat(request()
                            .contentType("application/json")
                            .body("{}" + padding)
                            .post("/hangman")
                            .statusCode())
                    .isEqualTo(201);
        }
    }

    private static RequestSpecification request() {
        var patience = HttpClientConfig.httpClientConfig().setParam("http.socket.timeout", 60_000);
        return RestAssured.given()
                .baseUri("http://127.0.0.1")
                .port(parlour.port())
                .config(RestAssured.config().httpClient(patience));
    }
}
