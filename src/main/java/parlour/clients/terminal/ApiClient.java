package parlour.clients.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.format.DateTimeFormatter.RFC_1123_DATE_TIME;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import parlour.platform.text.Sentence;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The service's HTTP API. Every method throws a {@link Failure} unless the service says yes. */
final class ApiClient {

    private static final String JSON = "application/json";
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(PATIENCE)
            .build();
    private final String url;
    private final String typedBeforePath;
    private final Locale language;
    private String token = "";
    private Duration clockBehind = Duration.ZERO;

    /** The retry key of each creation that got no answer, so that asking again makes no second one. */
    private final Map<String, String> unanswered = new HashMap<>();

    /** @param typedBeforePath what leads the {@code play} command to this service again */
    ApiClient(String url, String typedBeforePath, @Nullable String token, Locale language) {
        this.language = language;
        this.typedBeforePath = typedBeforePath;
        this.url = url;
        use(token == null ? "" : token.strip());
    }

    void use(String newToken) {
        if (!newToken.matches("[!-~]*")) {
            throw Failure.ofUsage(Sentence.of("terminal.not-a-token"));
        }
        token = newToken;
    }

    boolean hasToken() {
        return !token.isEmpty();
    }

    /** By the service's clock, which this machine's need not agree with. It is up to a second too long. */
    Duration timeUntil(Instant moment) {
        return Duration.between(Instant.now().plus(clockBehind), moment);
    }

    String argumentsToOpen(String path) {
        return typedBeforePath + path;
    }

    String text(String path) {
        return send(request(path, "text/plain,application/problem+json"));
    }

    JsonNode get(String path) {
        return parse(send(request(path, JSON)));
    }

    /** The token is tried first, so that a bad one shows at once. A guest's is taken only in their challenge. */
    JsonNode getPublic(String path) {
        try {
            return get(path);
        } catch (Failure failure) {
            if (!failure.is("forbidden")) {
                throw failure;
            }
            return parse(send(anonymous(path, JSON)));
        }
    }

    JsonNode post(String path, Map<String, ?> body) {
        return parse(send(posting(path, body)));
    }

    JsonNode post(String path, Map<String, ?> body, String retryKey) {
        return parse(send(posting(path, body).header("Idempotency-Key", retryKey)));
    }

    JsonNode create(String path, Map<String, ?> body) {
        String asked = path + new TreeMap<>(body);
        JsonNode made = post(
                path,
                body,
                unanswered.computeIfAbsent(asked, _ -> UUID.randomUUID().toString()));
        unanswered.remove(asked);
        return made;
    }

    private HttpRequest.Builder posting(String path, Map<String, ?> body) {
        return request(path, JSON)
                .header("Content-Type", JSON)
                .POST(BodyPublishers.ofString(JsonMapper.shared().writeValueAsString(body)));
    }

    private HttpRequest.Builder request(String path, String accept) {
        var request = anonymous(path, accept);
        return hasToken() ? request.header("Authorization", "Bearer " + token) : request;
    }

    private HttpRequest.Builder anonymous(String path, String accept) {
        return HttpRequest.newBuilder(URI.create(url + path))
                .timeout(PATIENCE)
                .header("Accept", accept)
                .header("Accept-Language", language.toLanguageTag());
    }

    private String send(HttpRequest.Builder request) {
        HttpResponse<String> response;
        try {
            response = http.send(request.build(), BodyHandlers.ofString(UTF_8));
        } catch (IOException e) {
            throw unreachable();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw unreachable();
        }
        if (response.statusCode() / 100 == 2) {
            response.headers()
                    .firstValue("Date")
                    .map(date -> RFC_1123_DATE_TIME.parse(date, Instant::from))
                    .ifPresent(date -> clockBehind = Duration.between(Instant.now(), date));
            return response.body();
        }
        JsonNode problem = parse(response.body());
        if (!problem.path("code").isString() || !problem.path("detail").isString()) {
            throw stranger();
        }
        throw new Failure(
                problem.path("code").asString(),
                Screen.verbatim(problem.path("detail").asString()));
    }

    private JsonNode parse(String body) {
        try {
            return JsonMapper.shared().readTree(body);
        } catch (JacksonException e) {
            throw stranger();
        }
    }

    private Failure unreachable() {
        return new Failure(
                Failure.UNREACHABLE, Sentence.of("terminal.unreachable").with("url", url));
    }

    Failure stranger() {
        return new Failure(
                Failure.UNREACHABLE, Sentence.of("terminal.not-parlour").with("url", url));
    }
}
