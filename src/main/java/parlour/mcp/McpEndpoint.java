package parlour.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.MediaType.APPLICATION_JSON;
import static org.springframework.http.MediaType.TEXT_EVENT_STREAM;

import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.converter.StringHttpMessageConverter;
import org.springframework.web.servlet.function.EntityResponse;
import org.springframework.web.servlet.function.RouterFunction;
import org.springframework.web.servlet.function.ServerRequest;
import org.springframework.web.servlet.function.ServerResponse;
import parlour.problem.Problem;
import parlour.problem.Refusal;
import parlour.web.errors.ProblemBody;
import parlour.web.input.InputFaults;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Stands before Spring AI's transport, which would read a body of any size and answer a bad one with a stack trace. */
final class McpEndpoint {

    private static final List<HttpMessageConverter<?>> TEXT = List.of(new StringHttpMessageConverter(UTF_8));

    private final RouterFunction<ServerResponse> transport;
    private final JsonMapper strictJson;

    McpEndpoint(RouterFunction<ServerResponse> transport, JsonMapper strictJson) {
        this.transport = transport;
        this.strictJson = strictJson;
    }

    ResponseEntity<Object> answer(HttpServletRequest http) throws Exception {
        byte[] body = http.getInputStream().readNBytes(InputFaults.MAX_BODY_BYTES + 1);
        if (body.length > InputFaults.MAX_BODY_BYTES) {
            throw InputFaults.tooLarge();
        }
        JsonNode message;
        try {
            message = strictJson.readTree(body);
        } catch (JacksonException e) {
            return error(strictJson.nullNode(), ErrorCodes.PARSE_ERROR, InputFaults.of(e));
        }
        ServerRequest request = requestOf(http, body);
        ServerResponse response = transport.route(request).orElseThrow().handle(request);
        String answer =
                response instanceof EntityResponse<?> sent && sent.entity() instanceof String json ? json : null;
        if (response.statusCode().isError() || (answer != null && isInternalError(answer))) {
            return error(
                    message.path("id"),
                    ErrorCodes.INVALID_REQUEST,
                    Problem.INVALID_REQUEST.because("The body must be one JSON-RPC 2.0 request or notification,"
                            + " with the 'params' that MCP gives its method."));
        }
        return ResponseEntity.status(response.statusCode())
                .headers(response.headers())
                .body(answer);
    }

    /** Tools answer for their own failures, so this is the SDK describing, in Java's terms, params that it cannot read. */
    private static boolean isInternalError(String answer) {
        return JsonMapper.shared().readTree(answer).at("/error/code").asInt(0) == ErrorCodes.INTERNAL_ERROR;
    }

    /** Every message is JSON both ways, so the headers that say so are not asked of someone who tries it by hand. */
    private static ServerRequest requestOf(HttpServletRequest http, byte[] body) {
        return ServerRequest.from(ServerRequest.create(http, TEXT))
                .headers(headers -> {
                    headers.setContentType(APPLICATION_JSON);
                    headers.setAccept(List.of(APPLICATION_JSON, TEXT_EVENT_STREAM));
                })
                .body(body)
                .build();
    }

    private ResponseEntity<Object> error(JsonNode id, int code, Refusal refusal) {
        ObjectNode answer = strictJson.createObjectNode().put("jsonrpc", McpSchema.JSONRPC_VERSION);
        answer.set("id", id.isString() || id.isIntegralNumber() ? id : strictJson.nullNode());
        answer.putObject("error")
                .put("code", code)
                .put("message", refusal.detail())
                .putPOJO("data", ProblemBody.of(refusal));
        return ResponseEntity.badRequest().contentType(APPLICATION_JSON).body(answer);
    }
}
