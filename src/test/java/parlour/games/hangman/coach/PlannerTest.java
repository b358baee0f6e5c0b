package parlour.games.hangman.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.games.hangman.coach.BruteForce.Score;
import parlour.testing.Property;

class PlannerTest {

    /** Few letters, so that the words overlap as near neighbours do. */
    private static List<String> words(Random random) {
        int letters = random.nextInt(4, 13);
        return Stream.generate(
                        () -> new String(random.ints(3, 'a', 'a' + letters).toArray(), 0, 3))
                .limit(random.nextInt(1, 15))
                .distinct()
                .toList();
    }

    @Test
    void aSmallPositionGetsTheBestStrategyOfAllThatMayNameWholeWords() {
        Property.holds(400, random -> {
            List<String> words = words(random);
            int lives = random.nextInt(1, 5);
            Plan plan = planner(words, lives).plan(Budget.unlimited());

            var bruteForce = new BruteForce();
            assertThat(plan.proven()).isTrue();
            assertThat(score(plan.cost()))
                    .isEqualTo(bruteForce.best(words, lives))
                    .isEqualTo(bruteForce.after(words, lives, plan.letter()));
        });
    }

    @Test
    void everyOtherGuessIsCostedExactly() {
        Property.holds(100, random -> {
            List<String> words = words(random);
            int lives = random.nextInt(1, 5);
            Planner planner = planner(words, lives);
            Plan plan = planner.plan(Budget.unlimited());

            var bruteForce = new BruteForce();
            for (String guess : List.of("a", "b", "c", "d", "e", "z", "ж", "zzz", words.get(0))) {
                assertThat(score(planner.cost(guess, plan, Budget.unlimited())))
                        .as(guess)
                        .isEqualTo(bruteForce.after(words, lives, guess));
            }
        });
    }

    @Test
    void aSearchCutShortClaimsNoMoreThanItFound() {
        Property.holds(400, random -> {
            List<String> words = words(random);
            int lives = random.nextInt(1, 5);
            // Mostly small, where the search is cut short.
            int work = random.nextInt(3001) >> random.nextInt(8);
            Plan plan = planner(words, lives).plan(new Budget(work));

            var bruteForce = new BruteForce();
            Score reachable =
                    plan.proven() ? bruteForce.best(words, lives) : bruteForce.after(words, lives, plan.letter());
            assertThat(Score.ORDER.compare(score(plan.cost()), reachable)).isBetween(0, plan.proven() ? 0 : 1);
        });
    }

    @Test
    void theLastLifeGoesToTheLetterThatTellsWordsApartNotTheCommonest() {
        // Four words have "a", but look alike once it shows; the three with "e" each show it in another place.
        List<String> words = List.of("abc", "adf", "agh", "aij", "ekl", "men", "ope");

        assertThat(planner(words, 1).plan(new Budget(0))).isEqualTo(new Plan("a", Cost.of(6, 6), 1, false));
        assertThat(planner(words, 1).plan(Budget.unlimited()))
                .extracting(Plan::letter, Plan::cost, Plan::proven)
                .containsExactly("e", Cost.of(4, 4), true);
    }

    private static Planner planner(List<String> words, int lives) {
        return new Planner(Coaches.candidates(words), 0, lives);
    }

    private static Score score(long cost) {
        return new Score(Cost.losses(cost), Cost.misses(cost));
    }
}
