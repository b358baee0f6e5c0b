package parlour.games.mastermind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.platform.problem.Refusal;

class MastermindDealerTest {

    private final RandomGenerator random = mock();

    @ParameterizedTest
    @ValueSource(strings = {"1239", "12a4", "12345612345"})
    void aCodeThatDoesNotFitIsRefusedUnquoted(String code) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> dealer(code).dealAny(random))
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
