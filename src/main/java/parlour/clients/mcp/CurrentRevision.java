package parlour.clients.mcp;

import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.McpSyncResponse;
import io.modelcontextprotocol.modern.server.feature.McpSyncTool;
import io.modelcontextprotocol.modern.server.feature.McpSyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import io.modelcontextprotocol.modern.server.transport.HttpServletMcpTransport;
import io.modelcontextprotocol.server.transport.ServerHttpHeaderValidator;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.people.account.Caller;
import parlour.platform.text.Phrasebook;

/** Revision 2026-07-28, which has no handshake: each request states its version. */
final class CurrentRevision {
    static final String VERSION = "2026-07-28";

    /** The tools change only with a new release. */
    private static final Duration TOOLS_KEEP = Duration.ofHours(1);

    private final HttpServletMcpTransport transport;

    CurrentRevision(List<OfferedTool> tools, McpJsonMapper json, Phrasebook book) {
        var repository = new Tools(
                tools.stream().map(tool -> inThisRevision(tool, json, book)).toList());
        McpServer server = McpServer.builder()
                .serverInfo(McpSchema.Implementation.builder(AllRevisions.NAME, AllRevisions.VERSION)
                        .build())
                .instructions(book.say("tool.instructions"))
                .supportedVersions(AllRevisions.VERSIONS)
                .jsonMapper(json)
                // A shared cache would hand one caller's tools, in their language, to another.
                .feature(ToolsFeature.ofSync(
                        repository, json, AllRevisions.NO_CHECK, TOOLS_KEEP.toMillis(), McpSchema.CacheScope.PRIVATE))
                .build();
        transport = HttpServletMcpTransport.builder(server)
                .endpoint(McpController.PATH)
                .jsonMapper(json)
                .contextExtractor(AllRevisions::contextOf)
                // McpEndpoint checks the origin, for every revision.
                .httpHeaderValidator(ServerHttpHeaderValidator.NOOP)
                .build();
    }

    void answer(HttpServletRequest request, HttpServletResponse response) throws IOException, ServletException {
        transport.service(request, response);
    }

    private static McpSyncTool inThisRevision(OfferedTool tool, McpJsonMapper json, Phrasebook book) {
        return McpSyncTool.of(json.convertValue(tool.definition(book), McpSchema.Tool.class), (context, call) -> {
            OfferedTool.Result result =
                    tool.call(call.arguments(), AllRevisions.callerIn(context.transportContext()), book);
            return McpSyncResponse.result(McpSchema.CallToolResult.builder()
                    .addContent(McpSchema.TextContent.builder(result.text()).build())
                    .structuredContent(result.structure())
                    .isError(result.isError())
                    .build());
        });
    }

    private record Tools(List<McpSyncTool> all) implements McpSyncToolRepository {
        @Override
        public ToolsPage list(McpRequestContext context, @Nullable String cursor) {
            Caller caller = AllRevisions.callerIn(context.transportContext());
            return ToolsPage.of(all.stream()
                    .map(McpSyncTool::definition)
                    .filter(tool -> OfferedTool.isFor(caller, tool.name()))
                    .toList());
        }

        @Override
        public @Nullable McpSyncTool find(McpRequestContext context, String name) {
            return all.stream()
                    .filter(tool -> tool.definition().name().equals(name))
                    .findFirst()
                    .orElse(null);
        }
    }
}
