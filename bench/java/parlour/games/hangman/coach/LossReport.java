package parlour.games.hangman.coach;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import parlour.rules.Difficulty;
import parlour.words.catalogue.Catalogue;
import parlour.words.catalogue.Word;

/**
 * Plays the baseline and the coach through every catalogue word. With the argument {@code exact} it adds the fewest
 * losses that any strategy can have, by a search with no budget, which takes minutes.
 */
public final class LossReport {

    private static final int LIVES = 6;
    private static final Map<Difficulty, Integer> PRESET_LIVES =
            Map.of(Difficulty.EASY, 8, Difficulty.MEDIUM, 6, Difficulty.HARD, 5);

    private final Catalogue catalogue = Coaches.CATALOGUE;
    private final Baseline baseline = new Baseline(catalogue);
    private final HangmanCoach coach = Coaches.english();
    private final boolean exact;

    private LossReport(boolean exact) {
        this.exact = exact;
    }

    public static void main(String[] args) {
        new LossReport(List.of(args).contains("exact")).print();
    }

    private void print() {
        System.out.println(
                "| Pool | Words | Baseline loses | Coach loses | Fewest possible | Baseline misses | Coach misses |");
        Map<Integer, Row> byLength = rows(null, LIVES);
        byLength.forEach((length, row) -> print(length + " letters", row));
        print("all", sum(byLength));
        for (Difficulty difficulty : Difficulty.values()) {
            print(difficulty.name(), sum(rows(difficulty, PRESET_LIVES.get(difficulty))));
        }
    }

    private void print(String label, Row row) {
        System.out.printf(
                "| %s | %,d | %,d | %,d | %s | %.2f | %.2f |%n",
                label,
                row.words(),
                Cost.losses(row.baseline()),
                Cost.losses(row.coach()),
                exact ? row.fewest() : "",
                (double) Cost.misses(row.baseline()) / row.words(),
                (double) Cost.misses(row.coach()) / row.words());
    }

    private Map<Integer, Row> rows(@Nullable Difficulty difficulty, int lives) {
        Map<Integer, Row> rows = new TreeMap<>();
        catalogue.words(difficulty, null).stream()
                .collect(groupingBy(word -> word.text().length(), mapping(Word::text, toList())))
                .forEach((length, words) -> rows.put(length, row(words, difficulty, lives)));
        return rows;
    }

    private Row row(List<String> words, @Nullable Difficulty difficulty, int lives) {
        Position opening = new Table(words.get(0)).opening(difficulty, lives);
        long coached = Table.cost(
                words, opening, position -> coach.advise(position).orElseThrow().suggestion());
        return new Row(
                words.size(), Table.cost(words, opening, baseline), coached, exact ? fewest(words, lives, coached) : 0);
    }

    /** Looks only for a strategy that loses fewer words than the coach did. */
    private static int fewest(List<String> words, int lives, long coached) {
        var candidates = Coaches.candidates(words);
        long limit = Cost.of(Cost.losses(coached), 0);
        var search = new Search(candidates, LetterTable.MOST, Budget.unlimited());
        return Cost.losses(
                Math.min(limit, search.choose(candidates.all(), 0, lives, limit).cost()));
    }

    private static Row sum(Map<Integer, Row> rows) {
        return rows.values().stream().reduce(Row::plus).orElseThrow();
    }

    private record Row(int words, long baseline, long coach, int fewest) {

        Row plus(Row other) {
            return new Row(words + other.words, baseline + other.baseline, coach + other.coach, fewest + other.fewest);
        }
    }
}
