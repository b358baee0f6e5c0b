package parlour.clients.page;

import com.sun.net.httpserver.BasicAuthenticator;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A proxy that asks for a Basic password and, as nginx does, passes it on. */
final class PasswordProxy implements AutoCloseable {
    static final String CREDENTIALS = "school:gate";

    private static final List<String> HEADERS = List.of(
            "Accept", "Accept-Language", "Prefer", "Authorization", "Content-Type", "Idempotency-Key", "Parlour-Token");

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** A stream of events keeps its thread for as long as it is open. */
    private final ExecutorService threads = Executors.newCachedThreadPool();

    PasswordProxy(int servicePort) throws IOException {
        server.createContext("/", exchange -> forward(exchange, servicePort))
                .setAuthenticator(new BasicAuthenticator("school") {
                    @Override
                    public boolean checkCredentials(String user, String password) {
                        return CREDENTIALS.equals(user + ":" + password);
                    }
                });
        server.setExecutor(threads);
        server.start();
    }

    int port() {
        return server.getAddress().getPort();
    }

    private void forward(HttpExchange exchange, int port) throws IOException {
        try (exchange) {
            var request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + exchange.getRequestURI()))
                    .method(
                            exchange.getRequestMethod(),
                            BodyPublishers.ofByteArray(exchange.getRequestBody().readAllBytes()));
            for (String name : HEADERS) {
                exchange.getRequestHeaders()
                        .getOrDefault(name, List.of())
                        .forEach(value -> request.header(name, value));
            }
            var answer = http.send(request.build(), BodyHandlers.ofInputStream());
            exchange.getResponseHeaders().put("Content-Type", answer.headers().allValues("Content-Type"));
            exchange.sendResponseHeaders(answer.statusCode(), 0);
            try (var body = answer.body()) {
                byte[] part = new byte[8192];
                for (int size = body.read(part); size >= 0; size = body.read(part)) {
                    exchange.getResponseBody().write(part, 0, size);
                    exchange.getResponseBody().flush();
                }
            }
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
