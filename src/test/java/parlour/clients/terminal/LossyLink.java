package parlour.clients.terminal;

import static io.restassured.RestAssured.given;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** A proxy that delivers every request, and loses the answer to the first POST. */
final class LossyLink implements AutoCloseable {

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final AtomicBoolean lostOne = new AtomicBoolean();

    LossyLink(String service) throws IOException {
        server.createContext("/", exchange -> forward(exchange, service));
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private void forward(HttpExchange exchange, String service) throws IOException {
        try (exchange) {
            boolean isPost = exchange.getRequestMethod().equals("POST");
            var request = isPost ? given().body(exchange.getRequestBody().readAllBytes()) : given();
            for (String name : List.of("Accept", "Authorization", "Content-Type", "Idempotency-Key")) {
                exchange.getRequestHeaders()
                        .getOrDefault(name, List.of())
                        .forEach(value -> request.header(name, value));
            }
            var answer = request.request(exchange.getRequestMethod(), service + exchange.getRequestURI());
            if (!isPost || lostOne.getAndSet(true)) {
                exchange.sendResponseHeaders(answer.statusCode(), 0);
                exchange.getResponseBody().write(answer.asByteArray());
            }
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
