package parlour.games.mastermind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;
import static parlour.games.Refusals.assertRefused;

import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.platform.problem.Problem;

class MastermindDealerTest {

    private final RandomGenerator random = mock();

    @ParameterizedTest
    @CsvSource({"1239, code.wrong-color", "12a4, code.not-digits", "12345612345, code.wrong-length"})
    void aCodeThatDoesNotFitIsRefusedUnquoted(String code, String reason) {
        assertRefused(
                        Problem.INVALID_REQUEST,
                        reason,
                        "code",
                        () -> dealer(code).dealAny(random))
                .withMessageNotContaining(code);
    }

    @Test
    void chanceChoosesEachDigitAmongAllTheColours() {
        when(random.nextInt(6)).thenReturn(5, 0, 5, 2);

        assertThat(dealer(null).pick(random).secret()).isEqualTo("6163");
    }

    @Test
    void theCallersOwnCodeLeavesNothingToChance() {
        assertThat(dealer("3632").pick(random).secret()).isEqualTo("3632");
        verifyNoInteractions(random);
    }

    private static MastermindDealer dealer(String ownCode) {
        return new MastermindDealer(MastermindSettings.DEFAULTS, ownCode);
    }
}
