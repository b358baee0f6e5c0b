package parlour.platform.web.errors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import parlour.platform.text.Phrasebook;

/** The failures that no request can bring about in a healthy service. */
class ProblemAdviceTest {

    private final HttpServletResponse response = mock();
    private final ProblemAdvice advice = new ProblemAdvice();

    @Test
    void aLostDatabaseIsUnavailableAndWorthARetry() throws Exception {
        var answer = advice.answer(
                new IllegalStateException(new SQLException("Connection reset", "08006")),
                mock(HttpServletRequest.class),
                response);

        assertThat(answer.getBody()).returns(503, ProblemBody::status).returns("unavailable", ProblemBody::code);
        assertThat(answer.getHeaders().getFirst("Retry-After")).containsOnlyDigits();
    }

    @Test
    void aFaultInTheServiceKeepsItsDetailsFromTheCaller() throws Exception {
        var fault = new IllegalStateException("an expected fault");
        fault.setStackTrace(new StackTraceElement[0]);

        ProblemBody problem =
                advice.answer(fault, mock(HttpServletRequest.class), response).getBody();

        assertThat(problem).returns(500, ProblemBody::status).returns("internal-error", ProblemBody::code);
        assertThat(problem.toText(Phrasebook.english())).doesNotContain("IllegalState", fault.getMessage());
    }

    @Test
    void noProblemIsAppendedToHalfAnAnswer() {
        var fault = new IllegalStateException();
        when(response.isCommitted()).thenReturn(true);

        assertThatThrownBy(() -> advice.answer(fault, mock(HttpServletRequest.class), response))
                .isSameAs(fault);
    }
}
