package parlour.mastermind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.game.GameStore;
import parlour.problem.Problem;
import parlour.problem.Refusal;

class MastermindServiceTest {

    private final GameStore store = mock();
    private final RandomGenerator random = mock();
    private final MastermindService service = new MastermindService(store);

    @ParameterizedTest
    @ValueSource(strings = {"1239", "12a4", "12345612345"})
    void aCodeThatDoesNotFitIsRefusedUnquotedBeforeAnythingIsStored(String code) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> service.create(withCode(code), null))
                .withMessageNotContaining(code)
                .returns(Problem.INVALID_REQUEST, Refusal::problem);
        verifyNoInteractions(store);
    }

    @Test
    void chanceChoosesEachDigitAmongAllTheColours() {
        when(random.nextInt(6)).thenReturn(5, 0, 5, 2);

        assertThat(service.dealer(service.defaults()).pick(random)).isEqualTo("6163");
    }

    @Test
    void theCallersOwnCodeLeavesNothingToChance() {
        assertThat(service.dealer(withCode("3632")).pick(random)).isEqualTo("3632");
        verifyNoInteractions(random);
    }

    private static MastermindOptions withCode(String code) {
        return new MastermindOptions(null, null, null, null, null, code, null);
    }
}
