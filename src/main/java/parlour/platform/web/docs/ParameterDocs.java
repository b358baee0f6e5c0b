package parlour.platform.web.docs;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.Parameter;
import java.util.Locale;
import java.util.Map;
import org.springdoc.core.customizers.GlobalOpenApiCustomizer;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import parlour.platform.text.Bundles;
import parlour.platform.view.CommaList;

/** Describes once the parameters that many operations share, and makes each schema say what can be sent. */
@Component
class ParameterDocs implements GlobalOpenApiCustomizer {

    private static final Map<String, String> MEANINGS = Map.of(
            "id",
            "The `id` that the game was given when it started.",
            "Idempotency-Key",
            "Makes a retry safe: the same key and request give the same move, or the same new thing. 1 to 255"
                    + " printable ASCII characters. To create without a token, use a random one of 22 or more.",
            "label",
            "Only the games with this label.",
            "challenge",
            "Only the rounds of this challenge.",
            "cursor",
            "The `nextCursor` of the page before.",
            "status",
            "Only the games with this status.",
            "difficulty",
            "Only the words of this difficulty.",
            "category",
            "Only the words of this category. The rules list them.",
            "figure",
            "The kind of drawing.",
            "name",
            "The player's name, in any case.");

    @Override
    public void customise(OpenAPI api) {
        api.getPaths().forEach((path, item) -> {
            for (Operation operation : item.readOperations()) {
                if (operation.getParameters() != null) {
                    operation.getParameters().forEach(parameter -> describe(parameter, path));
                }
            }
        });
    }

    private static void describe(Parameter parameter, String path) {
        if (parameter.getName().equals("id") && path.contains("/challenges/")) {
            parameter.setDescription("The `id` that the challenge was given when it was created.");
        } else if (parameter.getName().equals(HttpHeaders.ACCEPT_LANGUAGE)) {
            parameter.setDescription(
                    "The language of the answer's sentences: one of " + new CommaList(Bundles.languages())
                            + ". Any other gets English. It does not choose a game's words.");
        } else if (parameter.getDescription() == null) {
            parameter.setDescription(MEANINGS.get(parameter.getName()));
        }
        Schema<?> schema = parameter.getSchema();
        // A parameter can be left out, but has no way to say null.
        schema.getTypes().remove("null");
        if (schema.getEnum() != null && schema.getDefault() != null) {
            schema.setDefault(schema.getDefault().toString().toLowerCase(Locale.ROOT));
        }
    }
}
