package parlour.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.testing.PackagedJar;

/** One caller, making one request at a time over a kept-alive connection. Anything but 2xx stops the benchmark. */
record Client(PackagedJar service, String token, String accept) {

    static final String JSON = "application/json";
    static final String TEXT = "text/plain";

    private static final Pattern TOKEN = Pattern.compile("parlour_[\\w-]+");
    private static final Pattern ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    static String idIn(String answer) {
        return find(ID, answer);
    }

    /** Digits, because a name must not look like a word that is refused. */
    static String newName() {
        return "p" + ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
    }

    Client accepting(String type) {
        return new Client(service, token, type);
    }

    Client signUp(String name) {
        return withTokenFrom(post("/players", "{\"name\":\"" + name + "\"}"));
    }

    Client withTokenFrom(String answer) {
        return new Client(service, find(TOKEN, answer), accept);
    }

    String get(String path) {
        return send("GET", path, null);
    }

    String post(String path, String json) {
        return send("POST", path, json);
    }

    String tool(String name, String arguments) {
        String answer = accepting(JSON + ", text/event-stream")
                .post(
                        "/mcp",
                        "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"tools/call\",\"params\":{\"name\":\"%s\",\"arguments\":%s}}"
                                .formatted(name, arguments));
        if (answer.contains("\"isError\":true") || !answer.contains("\"result\"")) {
            throw new IllegalStateException(answer);
        }
        return answer;
    }

    boolean createsGame() {
        try {
            return !post("/hangman", "{}").isEmpty();
        } catch (UncheckedIOException notListeningYet) {
            return false;
        }
    }

    String send(String method, String path, String json) {
        try {
            var http = (HttpURLConnection) service.uri(path).toURL().openConnection();
            http.setRequestMethod(method);
            http.setRequestProperty("Accept", accept);
            if (token != null) {
                http.setRequestProperty("Authorization", "Bearer " + token);
            }
            if (json != null) {
                http.setRequestProperty("Content-Type", JSON);
                http.setDoOutput(true);
                http.getOutputStream().write(json.getBytes(UTF_8));
            }
            try (var answer = http.getInputStream()) {
                return new String(answer.readAllBytes(), UTF_8);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String find(Pattern pattern, String answer) {
        Matcher match = pattern.matcher(answer);
        if (!match.find()) {
            throw new IllegalStateException("Unexpected answer: " + answer);
        }
        return match.group();
    }
}
