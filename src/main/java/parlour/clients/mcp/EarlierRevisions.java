package parlour.clients.mcp;

import static java.util.Objects.requireNonNull;

import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import reactor.core.publisher.Mono;

/**
 * The revisions that begin with {@code initialize}. The SDK's own transport for them insists on headers that someone who
 * tries a call by hand leaves out, and answers a bad message with a stack trace.
 */
final class EarlierRevisions implements McpStatelessServerTransport {
    private final McpJsonMapper json;
    private @Nullable McpStatelessServerHandler handler;

    EarlierRevisions(List<OfferedTool> tools, McpJsonMapper json) {
        this.json = json;
        McpServer.sync(this)
                .serverInfo(Service.NAME, Service.VERSION)
                .instructions(Service.INSTRUCTIONS)
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build())
                .jsonMapper(json)
                .jsonSchemaValidator(Service.NO_CHECK)
                .immediateExecution(true)
                .tools(tools.stream().map(this::inTheseRevisions).toList())
                .build();
    }

    /** The answer to a request, or nothing for a notification. */
    Optional<McpSchema.JSONRPCResponse> answer(String message, HttpServletRequest http) {
        McpSchema.JSONRPCMessage read = read(message);
        if (read instanceof McpSchema.JSONRPCNotification) {
            return Optional.empty();
        }
        if (!(read instanceof McpSchema.JSONRPCRequest request)) {
            throw malformed();
        }
        McpSchema.JSONRPCResponse answer =
                requireNonNull(Mono.defer(() -> requireNonNull(handler).handleRequest(Service.contextOf(http), request))
                        .onErrorMap(failure -> malformed())
                        .block());
        // Tools answer for their own failures, so this is the SDK describing, in Java's terms, params that it cannot
        // read.
        if (answer.error() != null && answer.error().code() == McpSchema.ErrorCodes.INTERNAL_ERROR) {
            throw malformed();
        }
        return Optional.of(answer);
    }

    @Override
    public void setMcpHandler(McpStatelessServerHandler handler) {
        this.handler = handler;
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    private McpSchema.JSONRPCMessage read(String message) {
        try {
            return McpSchema.deserializeJsonRpcMessage(json, message);
        } catch (IOException | RuntimeException e) {
            throw malformed();
        }
    }

    private SyncToolSpecification inTheseRevisions(OfferedTool tool) {
        return new SyncToolSpecification(
                json.convertValue(tool.definition(), McpSchema.Tool.class), (context, call) -> {
                    OfferedTool.Result result = tool.call(call.arguments(), Service.callerIn(context));
                    return McpSchema.CallToolResult.builder()
                            .addTextContent(result.text())
                            .structuredContent(result.structure())
                            .isError(result.isError())
                            .build();
                });
    }

    private static Refusal malformed() {
        return Problem.INVALID_REQUEST.because(
                "The body must be one JSON-RPC 2.0 request or notification, with the 'params' that MCP gives its method.");
    }
}
