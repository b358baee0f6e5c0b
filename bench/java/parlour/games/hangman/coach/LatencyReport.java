package parlour.games.hangman.coach;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.rules.Advice;
import parlour.words.catalogue.Catalogue;
import parlour.words.catalogue.Word;

/** The CPU time of the coach's answers on the calling thread, over the whole catalogue. */
public final class LatencyReport {

    private static final int LIVES = 6;
    private static final int MOST_LIVES = 26;
    private static final int GAMES = 200;
    private static final int ROUNDS = 10_000;
    private static final List<String> RAREST_FIRST = List.of("qjxzwkvfybhgmpdculsnotraie".split(""));

    private final Catalogue catalogue = Coaches.CATALOGUE;
    private final List<String> words =
            new ArrayList<>(catalogue.words(null, null).stream().map(Word::text).toList());

    private LatencyReport() {
        Collections.shuffle(words, new Random(1));
    }

    public static void main(String[] args) {
        var report = new LatencyReport();
        System.out.println("| Call | Count | Median ms | 95% ms | Most ms |");
        report.longestReviews();
        report.advice();
        report.reviews();
        report.challenge();
    }

    /** Runs first, in the cold JVM. Wrong whole words and rare letters keep the most candidates for the most moves. */
    private void longestReviews() {
        List<Double> times = new ArrayList<>();
        for (int length : new int[] {7, 4, 5, 6, 8}) {
            List<String> alike =
                    words.stream().filter(word -> word.length() == length).toList();
            var table = new Table(alike.get(0));
            for (int wrongWords : new int[] {MOST_LIVES, MOST_LIVES / 2, 0}) {
                Stream<String> guesses = Stream.concat(alike.stream().skip(1).limit(wrongWords), RAREST_FIRST.stream());
                times.add(review(table.play(MOST_LIVES, guesses.toList())));
            }
        }
        print("first review in a JVM, 26 wrong words", times.subList(0, 1));
        print("review, 26 lives wasted", times);
    }

    private void advice() {
        List<Double> times = new ArrayList<>();
        List<Advice> given = new ArrayList<>();
        for (String word : words.subList(0, GAMES)) {
            var coach = Coaches.english();
            var table = new Table(word);
            table.play(table.opening(null, LIVES), position -> {
                times.add(millis(() -> given.add(coach.advise(position).orElseThrow())));
                return given.get(given.size() - 1).suggestion();
            });
        }
        print("advice, empty caches", times);
        int[] bounds = {0, 30, 100, 300, 10_000};
        IntStream.range(1, bounds.length).forEach(i -> printProven(given, bounds[i - 1] + 1, bounds[i]));
    }

    private void reviews() {
        List<String> commonestFirst = new ArrayList<>(RAREST_FIRST);
        Collections.reverse(commonestFirst);
        print(
                "review, six lives, empty caches",
                words.stream()
                        .limit(GAMES / 4)
                        .map(word -> review(new Table(word).play(LIVES, commonestFirst)))
                        .toList());
    }

    private void challenge() {
        var coach = Coaches.english();
        Runnable rounds = () -> words.stream()
                .limit(ROUNDS)
                .map(Table::new)
                .forEach(table -> table.play(
                        table.opening(null, LIVES),
                        position -> coach.advise(position).orElseThrow().suggestion()));
        print("10,000 rounds, empty caches", List.of(millis(rounds)));
        print("the same again", List.of(millis(rounds)));
    }

    private double review(List<Step> steps) {
        return millis(() -> Coaches.english().review(steps));
    }

    private static double millis(Runnable work) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        work.run();
        return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6;
    }

    private static void print(String call, List<Double> times) {
        List<Double> sorted = times.stream().sorted().toList();
        int count = sorted.size();
        System.out.printf(
                "| %s | %,d | %,.2f | %,.0f | %,.0f |%n",
                call, count, sorted.get(count / 2), sorted.get(count * 95 / 100), sorted.get(count - 1));
    }

    private static void printProven(List<Advice> given, int fewest, int most) {
        List<Advice> band = given.stream()
                .filter(advice -> advice.candidates() >= fewest && advice.candidates() <= most)
                .toList();
        long proven = band.stream().filter(Advice::optimal).count();
        System.out.printf("  %,d to %,d candidates: %,d of %,d proven%n", fewest, most, proven, band.size());
    }
}
