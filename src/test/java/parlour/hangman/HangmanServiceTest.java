package parlour.hangman;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.UUID;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import parlour.game.GameStore;
import parlour.hangman.words.Word;
import parlour.problem.Problem;
import parlour.problem.Refusal;
import parlour.rules.Dealer;
import parlour.rules.Difficulty;

class HangmanServiceTest {

    private final GameStore store = mock();
    private final WordShelf shelf = mock();
    private final RandomGenerator random = mock();
    private final HangmanService service = new HangmanService(store, shelf);

    @Test
    void oneUnplayableEntryRefusesTheListBeforeAnythingIsStored() {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> service.create(options(null, List.of("cat", "42", "dog")), null))
                .withMessageContaining("Entry 2")
                .returns(Problem.INVALID_REQUEST, Refusal::problem);
        verifyNoInteractions(store);
    }

    @Test
    void aMalformedKeyIsRefusedBeforeTheGameIsLoaded() {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> service.hint(UUID.randomUUID().toString(), "", null))
                .withMessageContaining("Idempotency-Key");
        verifyNoInteractions(store);
    }

    @Test
    void chancePicksAmongAllOfTheCallersWordsAndTheCatalogueIsNotAsked() {
        when(random.nextInt(3)).thenReturn(2);

        Dealer<HangmanPuzzle> dealer = service.dealer(options(null, List.of("cat", "dog", "emu")));

        assertThat(dealer.pick(random)).isEqualTo("emu");
        assertThat(dealer.hasOwnSecrets()).isTrue();
        verifyNoInteractions(shelf);
    }

    @Test
    void withoutWordsThePresetChoosesBothTheShelfAndTheLives() {
        Word jazz = mock();
        when(jazz.text()).thenReturn("jazz");
        when(shelf.words(Difficulty.HARD, null)).thenReturn(List.of(jazz));

        Dealer<HangmanPuzzle> dealer = service.dealer(options(Difficulty.HARD, null));

        assertThat(dealer.deal(dealer.pick(random), random))
                .returns("jazz", HangmanPuzzle::secret)
                .returns(5, HangmanPuzzle::lives)
                .returns(true, HangmanPuzzle::catalogue);
    }

    private static HangmanOptions options(Difficulty difficulty, List<String> words) {
        return new HangmanOptions(difficulty, null, null, words, null, null, null, null, null);
    }
}
