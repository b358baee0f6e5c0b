package parlour.games.hangman.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import parlour.games.hangman.coach.BruteForce.Score;

class PlannerTest {

    /** Few letters, so that the words overlap as near neighbours do. */
    @Provide
    Arbitrary<List<String>> words() {
        return Arbitraries.integers()
                .between(4, 12)
                .flatMap(letters -> Arbitraries.randomValue(random -> random.ints(3, 'a', 'a' + letters)
                                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                                .toString())
                        .list()
                        .ofMinSize(1)
                        .ofMaxSize(14)
                        .map(words -> words.stream().distinct().toList()));
    }

    @Property(tries = 400, seed = "1")
    void aSmallPositionGetsTheBestStrategyOfAllThatMayNameWholeWords(
            @ForAll("words") List<String> words, @ForAll @IntRange(min = 1, max = 4) int lives) {
        Plan plan = planner(words, lives).plan(Budget.unlimited());

        var bruteForce = new BruteForce();
        assertThat(plan.proven()).isTrue();
        assertThat(score(plan.cost()))
                .isEqualTo(bruteForce.best(words, lives))
                .isEqualTo(bruteForce.after(words, lives, plan.letter()));
    }

    @Property(tries = 100, seed = "2")
    void everyOtherGuessIsCostedExactly(
            @ForAll("words") List<String> words, @ForAll @IntRange(min = 1, max = 4) int lives) {
        Planner planner = planner(words, lives);
        Plan plan = planner.plan(Budget.unlimited());

        var bruteForce = new BruteForce();
        for (String guess : List.of("a", "b", "c", "d", "e", "z", "ж", "zzz", words.get(0))) {
            assertThat(score(planner.cost(guess, plan, Budget.unlimited())))
                    .as(guess)
                    .isEqualTo(bruteForce.after(words, lives, guess));
        }
    }

    @Property(tries = 400, seed = "3")
    void aSearchCutShortClaimsNoMoreThanItFound(
            @ForAll("words") List<String> words,
            @ForAll @IntRange(min = 1, max = 4) int lives,
            @ForAll @IntRange(max = 3000) int work) {
        Plan plan = planner(words, lives).plan(new Budget(work));

        var bruteForce = new BruteForce();
        Score reachable = plan.proven() ? bruteForce.best(words, lives) : bruteForce.after(words, lives, plan.letter());
        assertThat(Score.ORDER.compare(score(plan.cost()), reachable)).isBetween(0, plan.proven() ? 0 : 1);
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
