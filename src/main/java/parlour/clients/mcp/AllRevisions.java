package parlour.clients.mcp;

import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator.ValidationResponse;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Map;
import parlour.people.account.Caller;

/** What is the same in every revision of the protocol. */
final class AllRevisions {
    static final String NAME = "parlour";
    static final String VERSION = "1";
    /** Newest first. */
    static final List<String> VERSIONS =
            List.of(CurrentRevision.VERSION, "2025-11-25", "2025-06-18", EarlierRevisions.WITH_BATCHES);

    /** A tool checks its own arguments, so that its refusals are those of the HTTP API. The tests check its results. */
    static final JsonSchemaValidator NO_CHECK = (schema, value) -> ValidationResponse.asValid(null);

    private AllRevisions() {}

    static McpTransportContext contextOf(HttpServletRequest request) {
        return McpTransportContext.create(Map.of(Caller.ATTRIBUTE, request.getAttribute(Caller.ATTRIBUTE)));
    }

    static Caller callerIn(McpTransportContext context) {
        return (Caller) context.get(Caller.ATTRIBUTE);
    }
}
