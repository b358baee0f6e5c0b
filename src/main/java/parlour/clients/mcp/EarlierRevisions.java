package parlour.clients.mcp;

import static java.util.Objects.requireNonNull;

import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.people.account.Caller;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.text.Phrasebook;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;

/**
 * The revisions that begin with {@code initialize}. The SDK's own transport for them insists on headers that someone who
 * tries a call by hand leaves out, and answers a bad message with a stack trace.
 */
final class EarlierRevisions implements McpStatelessServerTransport {
    /** The only revision whose requests may come several in an array. */
    static final String WITH_BATCHES = "2025-03-26";

    private final McpJsonMapper json;
    private @Nullable McpStatelessServerHandler handler;

    EarlierRevisions(List<OfferedTool> tools, McpJsonMapper json, Phrasebook book) {
        this.json = json;
        McpServer.sync(this)
                .serverInfo(AllRevisions.NAME, AllRevisions.VERSION)
                .instructions(book.say("tool.instructions"))
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build())
                .jsonMapper(json)
                .jsonSchemaValidator(AllRevisions.NO_CHECK)
                .immediateExecution(true)
                .tools(tools.stream().map(tool -> inTheseRevisions(tool, book)).toList())
                .build();
    }

    /** The answer to a request, or nothing for a notification. */
    Optional<McpSchema.JSONRPCResponse> answer(JsonNode message, HttpServletRequest http) {
        if (!message.path("method").isString()) {
            throw malformed();
        }
        if (!message.has("id")) {
            return Optional.empty();
        }
        McpTransportContext context = AllRevisions.contextOf(http);
        McpSchema.JSONRPCResponse answer = requireNonNull(Mono.defer(() -> requireNonNull(handler)
                        .handleRequest(context, json.convertValue(message, McpSchema.JSONRPCRequest.class)))
                .onErrorMap(_ -> malformed())
                .block());
        // Tools answer for their own failures. This is the SDK's word, in Java's terms, on params that it cannot read.
        if (answer.error() != null && answer.error().code() == McpSchema.ErrorCodes.INTERNAL_ERROR) {
            throw malformed();
        }
        return Optional.of(withOnlyToolsFor(AllRevisions.callerIn(context), answer));
    }

    /** The SDK has one list of tools for everyone. */
    private static McpSchema.JSONRPCResponse withOnlyToolsFor(Caller caller, McpSchema.JSONRPCResponse answer) {
        if (!(answer.result() instanceof McpSchema.ListToolsResult all)) {
            return answer;
        }
        List<McpSchema.Tool> allowed = all.tools().stream()
                .filter(tool -> OfferedTool.isFor(caller, tool.name()))
                .toList();
        return McpSchema.JSONRPCResponse.result(
                answer.id(), McpSchema.ListToolsResult.builder(allowed).build());
    }

    @Override
    public void setMcpHandler(McpStatelessServerHandler handler) {
        this.handler = handler;
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    private SyncToolSpecification inTheseRevisions(OfferedTool tool, Phrasebook book) {
        return new SyncToolSpecification(
                json.convertValue(tool.definition(book), McpSchema.Tool.class), (context, call) -> {
                    OfferedTool.Result result = tool.call(call.arguments(), AllRevisions.callerIn(context), book);
                    return McpSchema.CallToolResult.builder()
                            .addTextContent(result.text())
                            .structuredContent(result.structure())
                            .isError(result.isError())
                            .build();
                });
    }

    private static Refusal malformed() {
        return Problem.INVALID_REQUEST.because("rpc.malformed");
    }
}
