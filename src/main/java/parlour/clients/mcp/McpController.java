package parlour.clients.mcp;

import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import parlour.people.account.GuestsMay;
import parlour.platform.web.ApiController;
import parlour.platform.web.ReaderLanguage;

/** As a controller, MCP meets the same tokens and limits as any route, and costs nothing until its first request. */
@Hidden
@ApiController("")
class McpController {

    static final String PATH = "/mcp";

    private final ObjectProvider<McpEndpoints> endpoints;

    McpController(ObjectProvider<McpEndpoints> endpoints) {
        this.endpoints = endpoints;
    }

    @PostMapping(path = PATH, produces = MediaType.ALL_VALUE)
    @GuestsMay
    void exchange(HttpServletRequest request, HttpServletResponse response) throws IOException, ServletException {
        endpoints.getObject().in(ReaderLanguage.of(request)).answer(request, response);
    }
}
