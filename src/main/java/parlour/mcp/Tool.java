package parlour.mcp;

import io.modelcontextprotocol.server.McpStatelessServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import parlour.player.Caller;
import parlour.player.Player;
import parlour.problem.Refusal;
import parlour.view.Printable;
import parlour.web.errors.Failures;
import parlour.web.errors.ProblemBody;
import parlour.web.input.InputFaults;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** One operation for an agent. Its result has the HTTP API's JSON as structure, and the plain-text board as text. */
record Tool<A>(String name, Effect effect, String description, Class<A> arguments, Action<A> action) {

    interface Action<A> {
        Printable run(A arguments, @Nullable Player player);
    }

    SyncToolSpecification specification(JsonMapper strictJson, List<String> games) {
        var schema = new ArgumentSchema(arguments, games);
        var tool = McpSchema.Tool.builder(name, schema.toJson())
                .description(description)
                .annotations(effect.annotations())
                .build();
        return new SyncToolSpecification(tool, (context, request) -> {
            try {
                Map<String, Object> given = Objects.requireNonNullElse(request.arguments(), Map.of());
                A read = read(given, schema, strictJson);
                Printable answer = action.run(read, ((Caller) context.get(Caller.ATTRIBUTE)).player());
                return result(answer.toText(), answer, strictJson)
                        .isError(false)
                        .build();
            } catch (RuntimeException e) {
                Refusal refusal = Failures.explain(e);
                String text = refusal.problem().code() + ": " + refusal.detail();
                return result(text, ProblemBody.of(refusal), strictJson)
                        .isError(true)
                        .build();
            }
        });
    }

    private A read(Map<String, Object> given, ArgumentSchema schema, JsonMapper strictJson) {
        A read;
        try {
            read = strictJson.convertValue(given, arguments);
        } catch (JacksonException e) {
            throw InputFaults.of(e);
        }
        for (String field : schema.required()) {
            if (given.get(field) == null) {
                throw InputFaults.problemWith(field).because(name + " needs the argument '" + field + "'.");
            }
        }
        return read;
    }

    private static CallToolResult.Builder result(String text, Object answer, JsonMapper strictJson) {
        return CallToolResult.builder().addTextContent(text).structuredContent(strictJson.valueToTree(answer));
    }
}
