package parlour.clients.mcp;

import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator.ValidationResponse;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import parlour.people.account.Caller;

/** What is the same in every revision of the protocol. */
final class Service {
    static final String NAME = "parlour";
    static final String VERSION = "1";
    static final String INSTRUCTIONS = """
            Guessing games. Start one with the start_ tool that has its name, then call guess with its id \
            until its status is won or lost. A refused call costs no try. No account is needed, except for \
            challenges: for those, whoever connects you must send a player's token.""";

    /** A tool checks its own arguments, so that its refusals are those of the HTTP API. The tests check its results. */
    static final JsonSchemaValidator NO_CHECK = (schema, value) -> ValidationResponse.asValid(null);

    private Service() {}

    static McpTransportContext contextOf(HttpServletRequest request) {
        return McpTransportContext.create(Map.of(Caller.ATTRIBUTE, request.getAttribute(Caller.ATTRIBUTE)));
    }

    static Caller callerIn(McpTransportContext context) {
        return (Caller) context.get(Caller.ATTRIBUTE);
    }
}
