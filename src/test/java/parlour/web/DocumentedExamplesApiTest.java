package parlour.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import java.util.List;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.testing.OpenApi;
import parlour.testing.OpenApi.Operation;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

/** What "Try it out" in Swagger UI would send. */
@ExtendWith(RunningParlour.class)
class DocumentedExamplesApiTest {

    static List<Operation> operations() {
        return OpenApi.document().operations();
    }

    @ParameterizedTest
    @MethodSource("operations")
    void everyOperationHasASummaryAndWorksWithEachOfItsExamples(Operation operation) {
        assertThat(operation.docs().path("summary").asString("")).isNotBlank();
        if (!operation.docs().has("requestBody")) {
            var visitor = new Visitor();
            assertSucceeds(visitor.api.request().request(operation.method(), visitor.pathFor(operation)));
            return;
        }
        JsonNode examples = operation.docs().at("/requestBody/content/application~1json/examples");
        assertThat(examples).isNotEmpty();
        for (JsonNode example : examples) {
            var visitor = new Visitor();
            assertSucceeds(visitor.api
                    .request()
                    .contentType("application/json")
                    .body(example.get("value").toString())
                    .request(operation.method(), visitor.pathFor(operation)));
        }
    }

    private static void assertSucceeds(Response answer) {
        assertThat(answer.statusCode()).as(answer.asString()).isBetween(200, 204);
    }
}
