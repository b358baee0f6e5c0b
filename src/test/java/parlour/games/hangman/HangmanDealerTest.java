package parlour.games.hangman;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;
import static parlour.games.Refusals.assertRefused;

import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import parlour.platform.problem.Problem;
import parlour.rules.Dealer;
import parlour.rules.Difficulty;
import parlour.rules.kind.CommonOptions;
import parlour.words.catalogue.Word;
import parlour.words.letters.Alphabet;

class HangmanDealerTest {

    private final Catalogues catalogues = mock();
    private final RandomGenerator random = mock();

    @Test
    void oneUnplayableEntryRefusesTheWholeList() {
        assertRefused(
                        Problem.INVALID_REQUEST,
                        "secrets.unplayable",
                        "words",
                        () -> dealer(null, List.of("cat", "42", "dog")))
                .withMessageContaining("Entry 2");
    }

    @Test
    void aListWithRepeatsStillGivesAnEndlessSeries() {
        assertThat(dealer(null, List.of("cat", "cat", "dog"))
                        .dealDistinct(new Random(1))
                        .limit(4)
                        .map(HangmanPuzzle::secret))
                .containsExactlyInAnyOrder("cat", "dog", "cat", "dog");
    }

    @Test
    void chancePicksAmongAllOfTheCallersWordsAndTheCatalogueIsNotAsked() {
        when(random.nextInt(3)).thenReturn(2);

        Dealer<HangmanPuzzle> dealer = dealer(null, List.of("cat", "dog", "emu"));

        assertThat(dealer.pick(random).secret()).isEqualTo("emu");
        assertThat(dealer.hasOwnSecrets()).isTrue();
        verifyNoInteractions(catalogues);
    }

    @Test
    void withoutWordsThePresetChoosesBothTheShelfAndTheLives() {
        Word jazz = mock();
        when(jazz.text()).thenReturn("jazz");
        when(catalogues.words(Alphabet.of("en", false), Difficulty.HARD, null, Lengths.ANY))
                .thenReturn(List.of(jazz));

        Dealer<HangmanPuzzle> dealer = dealer(Difficulty.HARD, null);

        assertThat(dealer.deal(dealer.pick(random), random))
                .returns("jazz", HangmanPuzzle::secret)
                .returns(5, HangmanPuzzle::lives)
                .returns(true, HangmanPuzzle::catalogue);
    }

    private Dealer<HangmanPuzzle> dealer(Difficulty difficulty, List<String> words) {
        var settings = new HangmanSettings(difficulty, null, null, null, null, null, null, null, null);
        return new HangmanDealer(
                new HangmanOptions(settings, null, null, words, null, CommonOptions.NONE), catalogues, null);
    }
}
