package parlour.clients.mcp;

import static java.util.Objects.requireNonNullElse;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.modelcontextprotocol.json.jackson3.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.cors.CorsConfiguration;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Quote;
import parlour.platform.text.Sentence;
import parlour.platform.view.CommaList;
import parlour.platform.web.errors.ProblemBody;
import parlour.platform.web.input.InputFaults;
import parlour.platform.web.limits.Allowance;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** Serves the readers of one language. It hands a message to the revision that its header names, which parses it once. */
final class McpEndpoint {
    private static final String VERSION_HEADER = "MCP-Protocol-Version";
    private static final String VERSION_FIELD = "/params/_meta/io.modelcontextprotocol~1protocolVersion";
    private static final int HEADER_MISMATCH = -32020;
    private static final int UNSUPPORTED_VERSION = -32022;

    /** The answers of a batch are all in memory at once, and the list of tools is a long one. */
    private static final int MAX_BATCH = 32;

    /** @param body null where notifications were all that came */
    private record Reply(HttpStatus status, @Nullable Object body) {
        static final Reply ACCEPTED = new Reply(HttpStatus.ACCEPTED, null);
    }

    private final CurrentRevision current;
    private final EarlierRevisions earlier;
    private final CorsConfiguration origins = new CorsConfiguration();
    private final JsonMapper strictJson;
    private final Phrasebook book;

    McpEndpoint(List<OfferedTool> tools, List<String> allowedOrigins, JsonMapper strictJson, Phrasebook book) {
        // With the same limits, but without the strictness that would refuse what later versions of the protocol add.
        var protocolJson = new JacksonMcpJsonMapper(JsonMapper.builder(strictJson.tokenStreamFactory())
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .build());
        current = new CurrentRevision(tools, protocolJson, book);
        earlier = new EarlierRevisions(tools, protocolJson, book);
        origins.setAllowedOriginPatterns(allowedOrigins);
        this.strictJson = strictJson;
        this.book = book;
    }

    void answer(HttpServletRequest request, HttpServletResponse response) throws IOException, ServletException {
        // The Host header cannot vouch for an origin: a page that rebinds its own name to this address sets both.
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        if (origin != null && origins.checkOrigin(origin) == null) {
            Refusal refusal = Problem.FORBIDDEN
                    .because("rpc.origin-not-allowed")
                    .field(HttpHeaders.ORIGIN)
                    .with("origin", Quote.of(origin));
            send(refuse(MissingNode.getInstance(), ErrorCodes.INVALID_REQUEST, refusal), response);
        } else if (CurrentRevision.VERSION.equals(request.getHeader(VERSION_HEADER))) {
            current.answer(request, response);
        } else {
            send(replyAsEarlier(request), response);
        }
    }

    private Reply replyAsEarlier(HttpServletRequest request) throws IOException {
        byte[] body = request.getInputStream().readAllBytes();
        JsonNode message;
        try {
            message = strictJson.readTree(body);
        } catch (JacksonException e) {
            return refuse(MissingNode.getInstance(), ErrorCodes.PARSE_ERROR, InputFaults.of(e, body));
        }
        // That revision had no such header.
        String version = requireNonNullElse(request.getHeader(VERSION_HEADER), EarlierRevisions.WITH_BATCHES);
        if (!AllRevisions.VERSIONS.contains(version)) {
            Sentence why = Sentence.of("rpc.unknown-version").with("versions", new CommaList(AllRevisions.VERSIONS));
            var data = Map.of("supported", AllRevisions.VERSIONS, "requested", version);
            return new Reply(HttpStatus.BAD_REQUEST, error(message, UNSUPPORTED_VERSION, why, data));
        }
        return message.isArray() && !message.isEmpty() && version.equals(EarlierRevisions.WITH_BATCHES)
                ? replyToBatch(message, request)
                : replyTo(message, request);
    }

    private Reply replyToBatch(JsonNode batch, HttpServletRequest request) {
        if (batch.size() > MAX_BATCH) {
            return refuse(
                    batch,
                    ErrorCodes.INVALID_REQUEST,
                    Problem.INVALID_REQUEST.because("rpc.batch-too-large").with("max", MAX_BATCH));
        }
        ((Allowance) request.getAttribute(Allowance.ATTRIBUTE)).countAsRequests(batch.size());
        List<Object> answers = batch.valueStream()
                .flatMap(message -> Stream.ofNullable(replyTo(message, request).body()))
                .toList();
        return answers.isEmpty() ? Reply.ACCEPTED : new Reply(HttpStatus.OK, answers);
    }

    private Reply replyTo(JsonNode message, HttpServletRequest request) {
        if (message.at(VERSION_FIELD).isString()) {
            return refuse(
                    message,
                    HEADER_MISMATCH,
                    Problem.INVALID_REQUEST
                            .because("rpc.version-mismatch")
                            .field(VERSION_HEADER)
                            .with("version", CurrentRevision.VERSION));
        }
        try {
            return earlier.answer(message, request)
                    .map(answer -> new Reply(HttpStatus.OK, answer))
                    .orElse(Reply.ACCEPTED);
        } catch (Refusal malformed) {
            return refuse(message, ErrorCodes.INVALID_REQUEST, malformed);
        }
    }

    private Reply refuse(JsonNode message, int code, Refusal refusal) {
        return new Reply(
                HttpStatus.valueOf(refusal.problem().status()),
                error(message, code, refusal.detail(), ProblemBody.of(refusal)));
    }

    /** MCP allows no null for an id, so an error has none where its request's cannot be read. */
    private JsonNode error(JsonNode message, int code, Sentence why, Object data) {
        ObjectNode answer = strictJson.createObjectNode().put("jsonrpc", McpSchema.JSONRPC_VERSION);
        JsonNode id = message.path("id");
        if (id.isString() || id.isIntegralNumber()) {
            answer.set("id", id);
        }
        answer.putObject("error")
                .put("code", code)
                .put("message", book.say(why))
                .set("data", strictJson.writer().with(book.locale()).valueToTree(data));
        return answer;
    }

    private static void send(Reply reply, HttpServletResponse response) throws IOException {
        response.setStatus(reply.status().value());
        if (reply.body() != null) {
            byte[] body = JsonMapper.shared().writeValueAsBytes(reply.body());
            response.setContentType(APPLICATION_JSON_VALUE);
            response.setContentLength(body.length);
            response.getOutputStream().write(body);
        }
    }
}
