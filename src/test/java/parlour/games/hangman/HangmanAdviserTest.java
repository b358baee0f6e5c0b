package parlour.games.hangman;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.games.hangman.engine.Figure;
import parlour.rules.Coach.Knowledge;
import parlour.rules.Difficulty;
import parlour.rules.MoveReview;

/** A stored game keeps the word, level and category that it was dealt, whatever the catalogue has become since. */
class HangmanAdviserTest {

    private final Catalogues catalogues = new Catalogues();
    private final HangmanAdviser coach = new HangmanAdviser(catalogues);

    @Test
    void aWordThatHasMovedToAnotherLevelIsStillAmongTheCandidates() {
        String word = catalogues
                .catalogue("en")
                .words(Difficulty.EASY, null)
                .getFirst()
                .text();
        HangmanPuzzle stored = dealtAsHard(word);

        List<MoveReview> review =
                coach.review(stored, List.of(stored.after(List.of()).judge(word)));

        assertThat(coach.knowledgeOf(stored)).isEqualTo(Knowledge.SECRET_LISTED);
        assertThat(review).extracting(MoveReview::candidatesAfter).containsExactly(1);
    }

    @Test
    void aWordThatHasLeftTheCatalogueIsNotClaimedToBeListed() {
        assertThat(coach.knowledgeOf(dealtAsHard("xyzzy"))).isEqualTo(Knowledge.SIMILAR_SECRETS);
    }

    private static HangmanPuzzle dealtAsHard(String word) {
        return new HangmanPuzzle(
                Difficulty.HARD,
                word,
                "L".repeat(word.length()),
                5,
                null,
                "en",
                false,
                Figure.GALLOWS,
                null,
                null,
                null,
                true,
                null,
                1);
    }
}
