package parlour.clients.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.Map;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The official MCP client, connected to the running application. */
record Agent(McpSyncClient client) implements AutoCloseable {

    static Agent anonymous() {
        return connect(HttpRequest.newBuilder());
    }

    static Agent holding(String token) {
        return connect(HttpRequest.newBuilder().header("Authorization", "Bearer " + token));
    }

    private static Agent connect(HttpRequest.Builder requests) {
        var transport = HttpClientStreamableHttpTransport.builder(
                        RunningParlour.parlour().url())
                .requestBuilder(requests)
                .build();
        McpSyncClient client = McpClient.sync(transport)
                .initializationTimeout(Duration.ofMinutes(1))
                .requestTimeout(Duration.ofMinutes(1))
                // It then holds each result to its tool's output schema.
                .enableCallToolSchemaCaching(true)
                .build();
        client.initialize();
        client.listTools();
        return new Agent(client);
    }

    CallToolResult result(String tool, Map<String, Object> arguments) {
        return client.callTool(
                CallToolRequest.builder(tool).arguments(arguments).build());
    }

    JsonNode call(String tool, Map<String, Object> arguments) {
        return structure(result(tool, arguments), false);
    }

    /** The problem of a call that must fail. */
    JsonNode refusal(String tool, Map<String, Object> arguments) {
        return structure(result(tool, arguments), true);
    }

    private static JsonNode structure(CallToolResult result, boolean isError) {
        assertThat(result.isError()).as("%s", result.content()).isEqualTo(isError);
        return JsonMapper.shared().valueToTree(result.structuredContent());
    }

    @Override
    public void close() {
        client.close();
    }
}
