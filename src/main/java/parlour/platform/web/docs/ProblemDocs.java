package parlour.platform.web.docs;

import static java.util.Objects.requireNonNull;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.GlobalOpenApiCustomizer;
import org.springframework.stereotype.Component;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.web.errors.ProblemBody;
import tools.jackson.databind.json.JsonMapper;

/** The schema of an error, with every code that it can have and every game that it can show. */
@Component
class ProblemDocs implements GlobalOpenApiCustomizer {

    private final JsonMapper mapper;

    ProblemDocs(JsonMapper mapper) {
        this.mapper = mapper;
    }

    @Override
    @SuppressWarnings("unchecked") // Swagger's schemas hand out their fields' schemas as raw types.
    public void customise(OpenAPI api) {
        ModelConverters.getInstance(true).read(ProblemBody.class).forEach(api::schema);
        Schema<Object> problem = requireNonNull(api.getComponents().getSchemas().get("Problem"));
        requireNonNull(problem.getProperties().get("code"))
                .setEnum(Stream.of(Problem.values()).map(Problem::code).toList());
        var game = new JsonSchema().description("The finished game, with `game-over`.");
        api.getPaths().forEach((path, item) -> {
            if (path.endsWith("/{id}/give-up")) {
                game.addAnyOfItem(new JsonSchema()
                        .$ref(answerOf(item.getPost().getResponses().get("200"))));
            }
        });
        problem.addProperty("game", game);
        // Without an example, Swagger UI would make one up with a whole game, for every status of every operation.
        Refusal example = Problem.INVALID_REQUEST.because("field.missing").field("guess");
        problem.setExamples(List.of(mapper.convertValue(ProblemBody.of(example), Map.class)));
    }

    private static String answerOf(@Nullable ApiResponse response) {
        return requireNonNull(requireNonNull(response).getContent().get(APPLICATION_JSON_VALUE))
                .getSchema()
                .get$ref();
    }
}
