package parlour.platform.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

/** Runs the files in {@code http/} as an editor would, and holds each answer to the status in its title. */
@ExtendWith(RunningParlour.class)
class RequestFilesApiTest {

    private static final Pattern REQUEST = Pattern.compile("""
            (?<title>.+) \\((?<status>\\d{3})\\)
            (# @name (?<name>\\w+)
            )?(?<method>[A-Z]+) \\{\\{host}}(?<path>\\S+)
            (?<headers>(.+\\n)*)(?<body>(?s:.*))""");
    private static final Pattern VARIABLE =
            Pattern.compile("\\{\\{(\\$timestamp|(\\w+)\\.response\\.body\\.\\$\\.([^}]+))}}");

    private final Map<String, Response> answers = new HashMap<>();

    static List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("http"))) {
            return files.filter(file -> file.toString().endsWith(".http"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void everyRequestGetsTheStatusInItsTitle(Path file) throws IOException {
        List<String> blocks = List.of(Files.readString(file).replace("\r", "").split("(?m)^### "));

        assertThat(blocks).hasSizeGreaterThan(1);
        blocks.stream().skip(1).forEach(this::run);
    }

    private void run(String block) {
        Matcher parts = REQUEST.matcher(VARIABLE.matcher(block).replaceAll(this::valueOf));
        assertThat(parts.matches()).as(block).isTrue();
        RequestSpecification request = Api.anonymous().request();
        parts.group("headers")
                .lines()
                .map(line -> line.split(": ", 2))
                .forEach(header -> request.header(header[0], header[1]));
        if (!parts.group("body").isBlank()) {
            request.body(parts.group("body").strip());
        }

        Response answer = request.request(parts.group("method"), parts.group("path"));

        assertThat(answer.statusCode())
                .as("%s: %s", parts.group("title"), answer.asString())
                .isEqualTo(Integer.parseInt(parts.group("status")));
        answers.put(parts.group("name"), answer);
    }

    private String valueOf(MatchResult variable) {
        return variable.group(2) == null
                ? Long.toString(System.currentTimeMillis())
                : answers.get(variable.group(2)).path(variable.group(3));
    }
}
