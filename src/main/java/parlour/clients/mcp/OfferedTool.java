package parlour.clients.mcp;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import parlour.people.account.Caller;
import parlour.platform.problem.Refusal;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;
import parlour.platform.web.errors.Failures;
import parlour.platform.web.errors.ProblemBody;
import parlour.platform.web.input.InputFaults;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A tool as an agent meets it, in any revision. A result has the HTTP API's JSON as structure, and the board as text. */
final class OfferedTool {
    record Result(String text, JsonNode structure, boolean isError) {}

    /** The services say how to go on in the terms of HTTP. An agent has tools and arguments instead. */
    private static final Map<Pattern, String> REWORDINGS = Map.of(
            Pattern.compile("POST /players gives a token"), "Whoever connects you to this service must add it",
            Pattern.compile("POST /(\\w+) starts"), "start_$1 starts",
            Pattern.compile("GET /\\w+/challenges/\\S+"), "get_standings",
            Pattern.compile("Idempotency-Key"), "idempotencyKey");

    private final Tool<?> tool;
    private final ArgumentSchema arguments;
    private final JsonMapper strictJson;
    private final Map<String, Object> definition;

    OfferedTool(Tool<?> tool, JsonMapper strictJson, List<String> games) {
        this.tool = tool;
        this.strictJson = strictJson;
        arguments = new ArgumentSchema(tool.arguments(), games);
        definition = Map.of(
                "name", tool.name(),
                "description", tool.description(),
                "inputSchema", arguments.toJson(),
                "outputSchema", AnswerSchema.of(tool.answers()),
                "annotations", tool.effect().annotations());
    }

    Map<String, Object> definition() {
        return definition;
    }

    Result call(@Nullable Map<String, Object> given, Caller caller) {
        try {
            return result(run(tool, given == null ? Map.of() : given, caller), false);
        } catch (RuntimeException e) {
            return result(ProblemBody.of(forAnAgent(Failures.explain(e))), true);
        }
    }

    private <A> Printable run(Tool<A> typed, Map<String, Object> given, Caller caller) {
        A read;
        try {
            read = strictJson.convertValue(given, typed.arguments());
        } catch (JacksonException e) {
            throw InputFaults.of(e);
        }
        for (String field : arguments.required()) {
            if (given.get(field) == null) {
                throw InputFaults.problemWith(field).because(tool.name() + " needs the argument '" + field + "'.");
            }
        }
        return typed.action().run(read, caller);
    }

    private static Refusal forAnAgent(Refusal refusal) {
        String detail = refusal.getMessage();
        for (var rewording : REWORDINGS.entrySet()) {
            detail = rewording.getKey().matcher(detail).replaceAll(rewording.getValue());
        }
        if (detail.equals(refusal.getMessage())) {
            return refusal;
        }
        Refusal reworded = refusal.problem().because(detail);
        return refusal.game() == null ? reworded : reworded.showing(refusal.game());
    }

    private Result result(Printable answer, boolean isError) {
        return new Result(answer.toText(Phrasebook.english()), strictJson.valueToTree(answer), isError);
    }
}
