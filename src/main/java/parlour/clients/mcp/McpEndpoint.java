package parlour.clients.mcp;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.cors.CorsConfiguration;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.text.Quote;
import parlour.platform.web.errors.ProblemBody;
import parlour.platform.web.input.InputFaults;
import parlour.platform.web.traffic.ReceivedRequest;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** Checks where a message comes from and that it is JSON, and hands it to the revision that it is written in. */
final class McpEndpoint {
    private static final String VERSION_HEADER = "MCP-Protocol-Version";
    private static final String VERSION_FIELD = "/params/_meta/io.modelcontextprotocol~1protocolVersion";
    private static final int UNSUPPORTED_VERSION = -32022;

    private final CurrentRevision current;
    private final EarlierRevisions earlier;
    private final List<String> versions;
    private final CorsConfiguration origins = new CorsConfiguration();
    private final JsonMapper strictJson;

    McpEndpoint(CurrentRevision current, EarlierRevisions earlier, List<String> allowedOrigins, JsonMapper strictJson) {
        this.current = current;
        this.earlier = earlier;
        this.strictJson = strictJson;
        versions = Stream.concat(Stream.of(CurrentRevision.VERSION), earlier.protocolVersions().stream())
                .sorted(Comparator.reverseOrder())
                .toList();
        origins.setAllowedOriginPatterns(allowedOrigins);
    }

    void answer(HttpServletRequest request, HttpServletResponse response) throws IOException, ServletException {
        // The Host header cannot vouch for an origin: a page that rebinds its own name to this address sets both.
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        if (origin != null && origins.checkOrigin(origin) == null) {
            refuse(
                    response,
                    MissingNode.getInstance(),
                    ErrorCodes.INVALID_REQUEST,
                    Problem.FORBIDDEN.because("Pages at " + Quote.of(origin)
                            + " may not use MCP here. The operator can add them to parlour.mcp.allowed-origins."));
            return;
        }
        byte[] body = request.getInputStream().readNBytes(InputFaults.MAX_BODY_BYTES + 1);
        if (body.length > InputFaults.MAX_BODY_BYTES) {
            throw InputFaults.tooLarge();
        }
        JsonNode message;
        try {
            message = strictJson.readTree(body);
        } catch (JacksonException e) {
            refuse(response, MissingNode.getInstance(), ErrorCodes.PARSE_ERROR, InputFaults.of(e));
            return;
        }
        String version = request.getHeader(VERSION_HEADER);
        if (version != null && !versions.contains(version)) {
            String detail = VERSION_HEADER + " must be one of " + String.join(", ", versions) + ".";
            send(
                    response,
                    HttpStatus.BAD_REQUEST,
                    error(message, UNSUPPORTED_VERSION, detail, Map.of("supported", versions, "requested", version)));
        } else if (CurrentRevision.VERSION.equals(version)
                || message.at(VERSION_FIELD).isString()) {
            current.answer(new ReceivedRequest(request, body, 0), response);
        } else {
            answerAsEarlier(message, request, response);
        }
    }

    private void answerAsEarlier(JsonNode message, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        try {
            Optional<McpSchema.JSONRPCResponse> answer = earlier.answer(message.toString(), request);
            if (answer.isPresent()) {
                send(response, HttpStatus.OK, answer.get());
            } else {
                response.setStatus(HttpStatus.ACCEPTED.value());
            }
        } catch (Refusal malformed) {
            refuse(response, message, ErrorCodes.INVALID_REQUEST, malformed);
        }
    }

    private void refuse(HttpServletResponse response, JsonNode message, int code, Refusal refusal) throws IOException {
        send(
                response,
                HttpStatus.valueOf(refusal.problem().status()),
                error(message, code, refusal.getMessage(), ProblemBody.of(refusal)));
    }

    private JsonNode error(JsonNode message, int code, String detail, Object data) {
        JsonNode id = message.path("id");
        ObjectNode answer = strictJson.createObjectNode().put("jsonrpc", McpSchema.JSONRPC_VERSION);
        answer.set("id", id.isString() || id.isIntegralNumber() ? id : strictJson.nullNode());
        answer.putObject("error").put("code", code).put("message", detail).set("data", strictJson.valueToTree(data));
        return answer;
    }

    private static void send(HttpServletResponse response, HttpStatus status, Object answer) throws IOException {
        byte[] body = JsonMapper.shared().writeValueAsBytes(answer);
        response.setStatus(status.value());
        response.setContentType(APPLICATION_JSON_VALUE);
        response.setContentLength(body.length);
        response.getOutputStream().write(body);
    }
}
