package parlour.mcp;

import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.jackson3.JacksonMcpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import org.springframework.ai.mcp.server.webmvc.transport.WebMvcStatelessServerTransport;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Lazy;
import tools.jackson.databind.json.JsonMapper;

@Lazy
@Configuration(proxyBeanMethods = false)
class McpConfiguration {

    private static final String INSTRUCTIONS = """
            Guessing games. Start one with the start_ tool that has its name, then call guess with its id \
            until its status is won or lost. A refused call costs no try. No account is needed, except for \
            challenges: those need the HTTP header 'Authorization: Bearer <token>', and POST /players gives a token.""";

    @Bean
    McpEndpoint mcpEndpoint(Toolbox toolbox, JsonMapper strictJson) {

        // The strict mapper would refuse what later versions of the protocol add.
        var protocolJson = new JacksonMcpJsonMapper(JsonMapper.shared());
        var transport = WebMvcStatelessServerTransport.builder()
                .messageEndpoint(McpController.PATH)
                .jsonMapper(protocolJson)
                .contextExtractor(request -> McpTransportContext.create(request.attributes()))
                .build();
        McpServer.sync(transport)
                .serverInfo("parlour", "1")
                .instructions(INSTRUCTIONS)
                .capabilities(ServerCapabilities.builder().tools(false).build())
                .jsonMapper(protocolJson)
                // A tool checks its own arguments, so that its refusals are those of the HTTP API.
                .validateToolInputs(false)
                .jsonSchemaValidator((schema, value) -> {
                    throw new UnsupportedOperationException("No tool is checked against a schema");
                })
                .immediateExecution(true)
                .tools(toolbox.tools().stream()
                        .map(tool ->
                                tool.specification(strictJson, toolbox.kinds().names()))
                        .toList())
                .build();
        return new McpEndpoint(transport.getRouterFunction(), strictJson);
    }
}
