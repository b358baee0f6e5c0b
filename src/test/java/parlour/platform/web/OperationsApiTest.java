package parlour.platform.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import java.util.ArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.testing.OpenApi;
import parlour.testing.OpenApi.Operation;
import parlour.testing.RunningParlour;

/** The operations that take a body are tried with their examples, in {@code DocumentApiTest}. */
@ExtendWith(RunningParlour.class)
class OperationsApiTest {

    static Stream<Operation> withoutABody() {
        return OpenApi.document().operations().stream()
                .filter(operation -> !operation.docs().has("requestBody"))
                // A stream need not end, and has tests of its own.
                .filter(operation -> !operation.path().endsWith("/events"));
    }

    @ParameterizedTest
    @MethodSource("withoutABody")
    void anOperationAnswersInEveryTypeThatItDocuments(Operation operation) {
        var types =
                new ArrayList<>(operation.docs().at("/responses/200/content").propertyNames());
        types.add("*/*");

        for (String type : types) {
            var visitor = new Visitor();
            Response answer = visitor.callerOf(operation)
                    .request()
                    .accept(type)
                    .request(operation.method(), visitor.pathFor(operation));

            assertThat(answer.statusCode()).as(answer.asString()).isBetween(200, 204);
            assertThat(answer.contentType()).startsWith(type.replace("*/*", ""));
        }
    }
}
