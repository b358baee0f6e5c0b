package parlour.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Json.body;
import static parlour.testing.Json.fields;

import io.restassured.response.Response;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.testing.Api;
import parlour.testing.OpenApi;
import parlour.testing.OpenApi.Operation;
import parlour.testing.RunningParlour;
import tools.jackson.databind.json.JsonMapper;

/**
 * Seeded nonsense in the path, query, headers and body of every documented operation. For a longer run, add
 * {@code -DbadRequests=500 -Dparlour.rate-limit.enabled=false}.
 */
@ExtendWith(RunningParlour.class)
class BadRequestsApiTest {

    private static final int REQUESTS = Integer.getInteger("badRequests", 25);
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static final List<String> TEXTS = List.of(
            "",
            " ",
            "0",
            "-1",
            "1",
            "4",
            "2.5",
            "1e9",
            "2147483648",
            "9".repeat(40),
            "NaN",
            "null",
            "true",
            "e",
            "easy",
            "1234",
            "é",
            "😀",
            "\u0301",
            "\u0000",
            "a\nb",
            "\u202e",
            "%",
            "%s",
            "{",
            "'",
            "\\",
            "a,b",
            "a;b",
            "x".repeat(300),
            "ﷺ".repeat(32),
            "x".repeat(1001),
            "0000-00-00",
            "0001-01-01",
            "+999999999-12-31",
            "-999999999-01-01",
            "1-1-1-1-1",
            "ffffffff-ffff-ffff-ffff-ffffffffffff",
            "1:1",
            "und",
            "en-u-co-x");
    private static final List<String> JSON_VALUES = List.of(
            "null",
            "true",
            "0",
            "-1",
            "3",
            "10",
            "2.5",
            "1e400",
            "99999999999999999999",
            "[]",
            "{}",
            "[null]",
            "[[]]",
            "[1, \"a\"]",
            "[\"\"]",
            "{\"a\": 1}",
            "\"\\ud800\"",
            "tru",
            "\"",
            "01");
    private static final List<String> MEDIA_TYPES = List.of(
            "text/plain",
            "text/csv",
            "text/html",
            "*/*",
            "application/*",
            "json",
            "/",
            "application/json;q=x",
            "application/json;charset=nope",
            "text/plain;charset=nope",
            "application/json;charset=utf-16",
            "application/problem+json",
            "application/x-www-form-urlencoded;charset=nope",
            "multipart/form-data",
            "application/yaml",
            "text/plain;charset=ISO-2022-CN");

    private final Random random = new Random();

    static List<Operation> operations() {
        return OpenApi.document().operations();
    }

    @ParameterizedTest
    @MethodSource("operations")
    void nonsenseNeverGetsAServerErrorOrAStackTrace(Operation operation) throws Exception {
        random.setSeed(operation.toString().hashCode());
        Visitor visitor = null;
        String path = null;
        for (int i = 0; i < REQUESTS; i++) {
            if (visitor == null) {
                visitor = new Visitor();
                path = visitor.pathFor(operation).replaceFirst("\\?.*", "");
            }
            boolean form = oneIn(3);
            String body = operation.method().startsWith("P") ? body(operation, form) : "";
            HttpRequest request = request(operation, visitor.callerOf(operation), path, form, body);

            HttpResponse<InputStream> answer = HTTP.send(request, BodyHandlers.ofInputStream());

            String text = textOf(answer);
            String exchange =
                    "%s %s %s gave %s".formatted(request, request.headers().map(), body, text);
            assertThat(answer.statusCode()).as(exchange).isLessThan(500);
            if (answer.statusCode() >= 400) {
                assertThat(text)
                        .as(exchange)
                        .matches("[a-z-]+: .+\n|.*\"code\":.*\"detail\":.*")
                        .doesNotContain("Exception", "java.", "parlour.");
            } else if (!operation.method().equals("GET") && operation.path().matches("/(players|tokens)/.*")) {
                // The token or the name may be gone.
                visitor = null;
            }
        }
    }

    /** PostgreSQL fails on a NUL where H2 takes it, so it must not get as far as either. */
    @Test
    void aNulIsRefusedInEveryQueryParameter() {
        var visitor = new Visitor();
        for (Operation operation : operations()) {
            queryParameters(operation).forEach(name -> {
                String path = visitor.pathFor(operation).replaceFirst("\\?.*", "");
                Response answer = visitor.callerOf(operation)
                        .request()
                        .queryParam(name, "a\0b")
                        .request(operation.method(), path);

                assertThat(answer.statusCode()).as("%s?%s", operation, name).isEqualTo(400);
            });
        }
    }

    private static Stream<String> queryParameters(Operation operation) {
        return operation
                .docs()
                .path("parameters")
                .valueStream()
                .filter(parameter -> parameter.get("in").asString().equals("query"))
                .map(parameter -> parameter.get("name").asString());
    }

    private static String textOf(HttpResponse<InputStream> answer) throws IOException {
        try (InputStream body = answer.body()) {
            boolean endless =
                    answer.headers().firstValue("Content-Type").orElse("").startsWith("text/event-stream");
            return endless ? "a stream" : new String(body.readAllBytes(), UTF_8);
        }
    }

    private HttpRequest request(Operation operation, Api caller, String path, boolean form, String body) {
        String target = oneIn(6) ? operation.path().replaceAll("\\{\\w+}", encoded(any(TEXTS))) : path;
        String usualType = form ? "application/x-www-form-urlencoded" : "application/json";
        var request = HttpRequest.newBuilder(URI.create(caller.url() + target + query(operation)))
                .method(operation.method(), BodyPublishers.ofString(body))
                .header("Authorization", oneIn(20) ? encoded(any(TEXTS)) : "Bearer " + caller.token())
                .header("Content-Type", oneIn(6) ? any(MEDIA_TYPES) : usualType)
                .header("Accept", oneIn(4) ? any(MEDIA_TYPES) : "*/*");
        if (oneIn(20)) {
            request.header("Parlour-Member", encoded(any(TEXTS)) + "/" + encoded(any(TEXTS)));
        }
        return (oneIn(5) ? request.header("Idempotency-Key", encoded(any(TEXTS))) : request).build();
    }

    private String query(Operation operation) {
        return queryParameters(operation)
                .filter(_ -> oneIn(3))
                .map(name -> name + "=" + encoded(any(TEXTS)))
                .collect(joining("&", "?", ""));
    }

    private String body(Operation operation, boolean form) {
        List<String> known = OpenApi.document().bodyFields(operation);
        Stream<String> fields = Stream.generate(() -> known.isEmpty() || oneIn(10) ? any(TEXTS) : any(known))
                .limit(random.nextInt(3));
        if (form) {
            return fields.map(field -> encoded(field) + "=" + (oneIn(8) ? any(TEXTS) : encoded(any(TEXTS))))
                    .collect(joining("&"));
        }
        return oneIn(10)
                ? any(JSON_VALUES)
                : fields.map(field -> quoted(field) + ":" + (oneIn(2) ? any(JSON_VALUES) : quoted(any(TEXTS))))
                        .collect(joining(",", "{", "}"));
    }

    private boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    private String any(List<String> values) {
        return values.get(random.nextInt(values.size()));
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    private static String quoted(String text) {
        return JsonMapper.shared().writeValueAsString(text);
    }
}
