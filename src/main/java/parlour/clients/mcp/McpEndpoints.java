package parlour.clients.mcp;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Component;
import parlour.platform.text.Phrasebook;
import tools.jackson.databind.json.JsonMapper;

/** The SDK fixes a server's words when it is built, so each language has its own, made when it is first asked for. */
@Lazy
@Component
class McpEndpoints {
    private final Map<Phrasebook, McpEndpoint> byLanguage = new ConcurrentHashMap<>();
    private final List<OfferedTool> tools;
    private final List<String> allowedOrigins;
    private final JsonMapper strictJson;

    McpEndpoints(
            Toolbox toolbox,
            JsonMapper strictJson,
            @Value("${parlour.mcp.allowed-origins}") List<String> allowedOrigins) {
        this.allowedOrigins = allowedOrigins;
        this.strictJson = strictJson;
        tools = toolbox.tools().stream()
                .map(tool -> new OfferedTool(tool, strictJson, toolbox.kinds().names()))
                .toList();
    }

    McpEndpoint in(Phrasebook language) {
        return byLanguage.computeIfAbsent(language, book -> new McpEndpoint(tools, allowedOrigins, strictJson, book));
    }
}
