package parlour.platform.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import parlour.testing.PackagedJar;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A client of a packaged jar. It never retries, and is light enough to put the service under load. */
record Api(PackagedJar jar, String token) {

    static final String NO_RATE_LIMIT = "--parlour.rate-limit.enabled=false";

    /** Every game has this code, and is lost after this many guesses. */
    static final String CODE = "6543216543";

    static final int GUESSES = 12;

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    Api(PackagedJar jar) {
        this(jar, null);
    }

    Api as(String token) {
        return new Api(jar, token);
    }

    String signUp(String name) {
        return post("/players", "{\"name\": \"" + name + "\"}")
                .ok()
                .path("token")
                .asString();
    }

    /** Returns the game's path. */
    String newGame() {
        return "/mastermind/"
                + post("/mastermind", "{\"code\": \"" + CODE + "\"}")
                        .ok()
                        .path("id")
                        .asString();
    }

    Answer guess(String game) {
        return post(game + "/guesses", "{\"guess\": \"1111111111\"}");
    }

    int guesses(String game) {
        return get(game).ok().path("guesses").size();
    }

    int played() {
        return get("/players/me").ok().at("/mastermind/played").asInt();
    }

    Answer get(String path) {
        return send(HttpRequest.newBuilder(jar.uri(path)));
    }

    Answer post(String path, String json) {
        return send(HttpRequest.newBuilder(jar.uri(path))
                .header("Content-Type", "application/json")
                .POST(BodyPublishers.ofString(json)));
    }

    Answer send(HttpRequest.Builder request) {
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        try {
            return new Answer(HTTP.send(request.timeout(Duration.ofMinutes(1)).build(), BodyHandlers.ofString()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    record Answer(HttpResponse<String> response) {

        int status() {
            return response.statusCode();
        }

        JsonNode json() {
            return JsonMapper.shared().readTree(response.body());
        }

        JsonNode ok() {
            assertThat(status()).as(response.body()).isBetween(200, 299);
            return json();
        }

        void assertUnavailable() {
            assertThat(status()).as(response.body()).isEqualTo(503);
            assertThat(json().path("code").asString()).isEqualTo("unavailable");
            assertThat(response.headers().firstValue("Retry-After")).isPresent();
        }
    }
}
