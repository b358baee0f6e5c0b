package parlour.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A stream of server-sent events that a test reads. */
public final class Events implements AutoCloseable {

    private static final HttpClient HTTP_1 =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final int PATIENCE_SECONDS = 60;

    public record Event(String name, String id, JsonNode data) {
        public String text(String field) {
            return data.get(field).isNull() ? null : data.get(field).asString();
        }
    }

    private final HttpResponse<InputStream> response;

    /** Empty where the stream ended. */
    private final BlockingQueue<Optional<Event>> events = new LinkedBlockingQueue<>();

    private Events(HttpResponse<InputStream> response) {
        this.response = response;
        var reader = new Thread(this::read);
        reader.setDaemon(true);
        reader.start();
    }

    /** Opens the stream at this path with {@code /events} added. */
    public static Events of(Api caller, String path, String... headers) {
        return of(HTTP_1, caller, path, headers);
    }

    public static Events of(HttpClient client, Api caller, String path, String... headers) {
        var request = HttpRequest.newBuilder(URI.create(caller.url() + path + "/events"));
        if (caller.token() != null) {
            request.header("Authorization", "Bearer " + caller.token());
        }
        if (caller.member() != null) {
            request.header("Parlour-Member", caller.member());
        }
        if (headers.length > 0) {
            request.headers(headers);
        }
        var response =
                client.sendAsync(request.build(), BodyHandlers.ofInputStream()).join();
        assertThat(response.statusCode()).isEqualTo(200);
        return new Events(response);
    }

    public HttpResponse<?> response() {
        return response;
    }

    public Event next() {
        return take().orElseThrow(() -> new AssertionError("The stream ended"));
    }

    /** Skips to the first event that fits. */
    public Event until(Predicate<Event> wanted) {
        return Stream.generate(this::next).filter(wanted).findFirst().orElseThrow();
    }

    /** Waits for the stream to end. */
    public List<Event> rest() {
        return Stream.generate(this::take)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
    }

    private Optional<Event> take() {
        try {
            Optional<Event> event = events.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
            assertThat((Object) event).as("An event, or the stream's end").isNotNull();
            return event;
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private void read() {
        var fields = new HashMap<String, String>();
        try (var lines = new BufferedReader(new InputStreamReader(response.body(), UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.contains(": ")) {
                    String[] field = line.split(": ", 2);
                    fields.put(field[0], field[1]);
                } else if (line.isEmpty() && !fields.isEmpty()) {
                    JsonNode data = JsonMapper.shared().readTree(fields.get("data"));
                    events.add(Optional.of(new Event(fields.get("event"), fields.get("id"), data)));
                    fields.clear();
                }
            }
        } catch (IOException ignored) {
            // A stream that breaks has ended too.
        } finally {
            events.add(Optional.empty());
        }
    }

    @Override
    public void close() {
        try {
            response.body().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
