package parlour.clients.mcp;

import io.modelcontextprotocol.json.jackson3.JacksonMcpJsonMapper;
import java.util.List;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Lazy;
import tools.jackson.databind.json.JsonMapper;

@Lazy
@Configuration(proxyBeanMethods = false)
class McpConfiguration {
    @Bean
    McpEndpoint mcpEndpoint(
            Toolbox toolbox, JsonMapper strictJson, @Value("${parlour.mcp.allowed-origins}") List<String> origins) {
        // The strict mapper would refuse what later versions of the protocol add.
        var protocolJson = new JacksonMcpJsonMapper(JsonMapper.shared());
        List<OfferedTool> tools = toolbox.tools().stream()
                .map(tool -> new OfferedTool(tool, strictJson, toolbox.kinds().names()))
                .toList();
        return new McpEndpoint(
                new CurrentRevision(tools, protocolJson),
                new EarlierRevisions(tools, protocolJson),
                origins,
                strictJson);
    }
}
