package parlour.clients.mcp;

import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Lazy;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import parlour.people.account.GuestsMay;
import parlour.platform.text.Phrasebook;
import parlour.platform.web.ApiController;
import parlour.platform.web.ReaderLanguage;
import tools.jackson.databind.json.JsonMapper;

/** As a controller, MCP meets the same tokens and limits as any route, and costs nothing until its first request. */
@Lazy
@Hidden
@ApiController("")
class McpController {

    static final String PATH = "/mcp";

    /** The SDK fixes a server's words when it is built, so each language has its own. */
    private final Map<Phrasebook, McpEndpoint> byLanguage = new ConcurrentHashMap<>();

    private final Function<Phrasebook, McpEndpoint> newEndpoint;

    McpController(
            Toolbox toolbox,
            JsonMapper strictJson,
            @Value("${parlour.mcp.allowed-origins}") List<String> allowedOrigins) {
        List<OfferedTool> tools = toolbox.tools().stream()
                .map(tool -> new OfferedTool(tool, strictJson, toolbox.kinds().names()))
                .toList();
        newEndpoint = book -> new McpEndpoint(tools, allowedOrigins, strictJson, book);
    }

    @PostMapping(path = PATH, produces = MediaType.ALL_VALUE)
    @GuestsMay
    void exchange(HttpServletRequest request, HttpServletResponse response) throws IOException, ServletException {
        byLanguage.computeIfAbsent(ReaderLanguage.of(request), newEndpoint).answer(request, response);
    }
}
