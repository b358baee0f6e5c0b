package parlour.clients.mcp;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.people.account.Caller;
import parlour.platform.problem.Refusal;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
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

    private final Tool<?> tool;
    private final ArgumentSchema arguments;
    private final Map<String, Object> answer;
    private final JsonMapper strictJson;

    OfferedTool(Tool<?> tool, JsonMapper strictJson, List<String> games) {
        this.tool = tool;
        this.strictJson = strictJson;
        arguments = new ArgumentSchema(tool.arguments(), games);
        answer = AnswerSchema.of(tool.answers());
    }

    Map<String, Object> definition(Phrasebook book) {
        return Map.of(
                "name", tool.name(),
                "description", book.say(tool.description()),
                "inputSchema", arguments.toJson(),
                "outputSchema", answer,
                "annotations", tool.effect().annotations());
    }

    static boolean isFor(Caller caller, String name) {
        return !caller.isGuest() || Toolbox.FOR_GUESTS.contains(name);
    }

    Result call(@Nullable Map<String, Object> given, Caller caller, Phrasebook book) {
        try {
            return result(run(tool, given == null ? Map.of() : given, caller), false, book);
        } catch (RuntimeException e) {
            return result(forAnAgent(Failures.explain(e), book), true, book);
        }
    }

    private <A> Printable run(Tool<A> typed, Map<String, Object> given, Caller caller) {
        if (!isFor(caller, tool.name())) {
            throw Caller.notForGuests();
        }
        A read;
        try {
            read = strictJson.convertValue(given, typed.arguments());
        } catch (JacksonException e) {
            throw InputFaults.of(e);
        }
        for (String field : arguments.required()) {
            if (given.get(field) == null) {
                throw InputFaults.problemWith(field)
                        .because("tool.missing-argument")
                        .field(field)
                        .with("tool", tool.name());
            }
        }
        return typed.action().apply(read, caller);
    }

    /** Where a sentence names an HTTP request or header, another entry names the tool or argument in its place. */
    private static ProblemBody forAnAgent(Refusal refusal, Phrasebook book) {
        var reworded = new Sentence("mcp." + refusal.reason(), refusal.detail().args());
        return ProblemBody.of(refusal, book.has(reworded.key()) ? reworded : refusal.detail());
    }

    private Result result(Printable answer, boolean isError, Phrasebook book) {
        return new Result(
                answer.toText(book), strictJson.writer().with(book.locale()).valueToTree(answer), isError);
    }
}
