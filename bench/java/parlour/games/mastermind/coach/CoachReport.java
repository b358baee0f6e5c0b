package parlour.games.mastermind.coach;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import parlour.games.mastermind.engine.Board;
import parlour.games.mastermind.engine.Clue;
import parlour.games.mastermind.engine.Turn;
import parlour.rules.Advice;

/**
 * Prints the coach's strength and CPU time by board: {@code totals} follows its advice to every code, {@code games}
 * advises on and reviews games of random guesses, and {@code unlucky} does so with the clues that leave the most codes.
 * Boards are written 4x6, or 4x6n without repeats, or are {@code small} or {@code large} for all of up to 1,296 codes or
 * all the rest. A last h, as in 4x6h, means hard mode.
 */
public final class CoachReport {

    private static final int GAMES = Integer.getInteger("games", 20);

    private final Board board;
    private final List<Double> millis = new ArrayList<>();
    private int unproven;

    private CoachReport(Board board) {
        this.board = board;
    }

    public static void main(String[] args) {
        Stream.of(args).skip(1).flatMap(CoachReport::boards).forEach(board -> {
            var report = new CoachReport(board);
            String result = switch (args[0]) {
                case "totals" -> report.totals();
                case "games" -> report.games(false);
                case "unlucky" -> report.games(true);
                default -> throw new IllegalArgumentException("Choose totals, games or unlucky, not " + args[0]);
            };
            System.out.printf(
                    "%2dx%-2d %-10s %-4s %s%n",
                    board.length(),
                    board.colors(),
                    board.repeats() ? "" : "no repeats",
                    board.hardMode() ? "hard" : "",
                    result);
        });
    }

    static Stream<Board> boards(String name) {
        if (name.endsWith("h")) {
            return boards(name.substring(0, name.length() - 1)).map(board -> board.withHardMode(true));
        }
        String[] numbers = name.split("[xn]", -1);
        return switch (name) {
            case "small" -> Games.boardsOfUpTo(1296).stream();
            case "large" ->
                Games.boardsOfUpTo(MastermindCoach.MAX_CODES).stream().filter(board -> board.size() > 1296);
            default ->
                Stream.of(new Board(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]), !name.endsWith("n")));
        };
    }

    private String totals() {
        var coach = new MastermindCoach();
        int total = Games.total(turns -> advise(coach, turns).suggestion(), Games.codes(board), List.of());
        return "total %d, mean %.4f; %s".formatted(total, (double) total / board.size(), adviceSummary());
    }

    /** Guesses of two colours tell little, so they make the longest games and the most work. */
    private String games(boolean unlucky) {
        var random = new SplittableRandom(1);
        var adviser = new MastermindCoach();
        var reviews = new ArrayList<Double>();
        for (int game = 0; game < GAMES; game++) {
            boolean weak = game % 2 == 0;
            String[] guesses = Stream.generate(() -> weak
                            ? weakGuess(board, random)
                            : Games.withRepeats(board).randomCode(random))
                    .limit(100)
                    .toArray(String[]::new);
            List<Turn> turns = Games.turns(unlucky ? unluckiestCode(guesses) : board.randomCode(random), guesses);
            int played = 0;
            while (played < turns.size()
                    && advise(adviser, turns.subList(0, played)).candidates() > 1) {
                played++;
            }
            timed(reviews, () -> new MastermindCoach().review(board, turns));
        }
        return "%s; slowest review %.0f ms".formatted(adviceSummary(), percentile(reviews, 100));
    }

    private String unluckiestCode(String[] guesses) {
        List<String> left = Games.codes(board);
        for (String guess : guesses) {
            var parts = left.stream().collect(groupingBy(code -> Clue.of(code, guess)));
            left = Collections.max(parts.values(), comparingInt(List::size));
        }
        return left.get(0);
    }

    static String weakGuess(Board board, SplittableRandom random) {
        String digits = board.digits();
        var guess = new StringBuilder(
                String.valueOf(digits.charAt(random.nextInt(board.colors()))).repeat(board.length()));
        guess.setCharAt(random.nextInt(board.length()), digits.charAt(random.nextInt(board.colors())));
        return guess.toString();
    }

    private Advice advise(MastermindCoach coach, List<Turn> turns) {
        Advice advice = timed(millis, () -> coach.advise(board, turns));
        unproven += advice.optimal() ? 0 : 1;
        return advice;
    }

    private String adviceSummary() {
        double sum = millis.stream().mapToDouble(Double::doubleValue).sum();
        return "%d answers, %d unproven, p95 %.1f ms, slowest %.0f ms, all %.0f ms"
                .formatted(millis.size(), unproven, percentile(millis, 95), percentile(millis, 100), sum);
    }

    private static <T> T timed(List<Double> millis, Supplier<T> work) {
        var threads = ManagementFactory.getThreadMXBean();
        long start = threads.getCurrentThreadCpuTime();
        T result = work.get();
        millis.add((threads.getCurrentThreadCpuTime() - start) / 1e6);
        return result;
    }

    private static double percentile(List<Double> values, int percent) {
        return values.stream().sorted().toList().get((values.size() - 1) * percent / 100);
    }
}
