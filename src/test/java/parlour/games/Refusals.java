package parlour.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.restassured.response.Response;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.assertj.core.api.ThrowableAssertAlternative;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.testing.Json;

public final class Refusals {

    private Refusals() {}

    /** The rules refuse the call with this problem, for this reason, and name this field. */
    public static ThrowableAssertAlternative<Refusal> assertRefused(
            Problem problem, String reason, String field, ThrowingCallable call) {
        return assertThatExceptionOfType(Refusal.class)
                .isThrownBy(call)
                .returns(problem, Refusal::problem)
                .returns(reason, Refusal::reason)
                .returns(field, Refusal::field);
    }

    /** The answer is a problem with these fields, among others. */
    public static void assertRefused(Response answer, String fields) {
        assertThat(answer.statusCode()).isGreaterThanOrEqualTo(400);
        assertThat(answer.jsonPath().<String, Object>getMap("")).containsAllEntriesOf(Json.fields(fields));
    }
}
