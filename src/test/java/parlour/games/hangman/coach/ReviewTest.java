package parlour.games.hangman.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.rules.MoveReview;

class ReviewTest {

    private static final HangmanCoach COACH = Coaches.english();

    /** Best play here starts with the free "e", and misses three times over the four words, or loses two on one life. */
    @ParameterizedTest(name = "{2} at {0} with {1} lives")
    @CsvSource(textBlock = """
            # secret, lives, guess, candidates after, skill, luck
            best, 6, e,    4, 100, 50
            best, 6, s,    3, 100, 38
            seat, 6, s,    1, 100, 88
            best, 6, z,    4,   0, 50
            best, 6, zest, 4,   0, 50
            best, 6, b,    1,  75, 88
            nest, 6, b,    3,  75, 38
            best, 6, best, 1,  75, 88
            nest, 6, best, 3,  75, 38
            best, 6, a,    3,  25, 38
            best, 1, b,    1,  38, 88
            best, 1, z,    4,   0, 50
            """)
    void skillRatesTheGuessAndLuckItsAnswer(String secret, int lives, String guess, int after, int skill, int luck) {
        List<Step> steps = new Table(secret).play(lives, List.of(guess));

        assertThat(Coaches.knowing("best nest rest seat").review(steps))
                .containsExactly(new MoveReview(guess, 4, after, "e", skill, luck));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jazz", "detective", "quizzed", "to be or not", "añejo"})
    void theCoachsOwnAdviceScoresFullMarks(String secret) {
        var table = new Table(secret);
        List<Step> steps = table.play(
                table.opening(null, 8), seen -> COACH.advise(seen).orElseThrow().suggestion());

        assertThat(COACH.review(steps)).hasSameSizeAs(steps).allSatisfy(move -> {
            assertThat(move.best()).isEqualTo(move.guess());
            assertThat(move.skill()).isEqualTo(100);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"strawberry", "zzzzzzzzzz", "a b c d ef", "жжжжжжжжжж", "strawberri"})
    void aWildGameOnAnySecretStaysInRange(String secret) {
        String guesses = "ж basketball q j s t r a w b e y i z x k v f h g m p d c u l n o " + secret.replace(" ", "");

        List<MoveReview> moves = COACH.review(new Table(secret).play(26, List.of(guesses.split(" "))));

        assertThat(moves).isNotEmpty().allSatisfy(move -> {
            assertThat(move.skill()).isBetween(0, 100);
            assertThat(move.luck()).isBetween(0, 100);
            assertThat(move.candidatesAfter()).isBetween(0, move.candidatesBefore());
        });
    }

    @Test
    void aHitThatNoCandidateGivesIsLuckyAndTheReviewGoesOnByOdds() {
        List<MoveReview> moves =
                Coaches.knowing("best nest").review(new Table("zest").play(6, List.of("z", "q", "e", "zeal", "zest")));

        assertThat(moves.get(0)).isEqualTo(new MoveReview("z", 2, 0, "e", 0, 100));
        assertThat(moves.get(1).skill()).isLessThan(moves.get(2).skill());
        assertThat(moves.get(1).luck()).isLessThanOrEqualTo(50);
        assertThat(moves.get(2).luck()).isGreaterThan(50);
        assertThat(moves.subList(3, 5)).extracting(MoveReview::skill).containsExactly(0, 100);
    }
}
