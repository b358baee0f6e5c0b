package parlour.games.mastermind.coach;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.games.mastermind.engine.Board;
import parlour.games.mastermind.engine.Clue;
import parlour.games.mastermind.engine.Turn;

/**
 * Prints the CPU time of solving positions off the coach's path, each by a new coach in a warm JVM: the opening, every
 * first row that differs, and random games of two rows and more. Boards are named as for {@link CoachReport}.
 */
public final class SolveReport {

    private static final int GAMES = Integer.getInteger("games", 300);
    private static final int ROWS = Integer.getInteger("rows", 3);
    private static final int SHOWN = Integer.getInteger("shown", 3);

    private record Timed(List<Turn> turns, int candidates, double millis) {

        @Override
        public String toString() {
            return "%6.1f ms, %d candidates after %s"
                    .formatted(
                            millis,
                            candidates,
                            turns.stream()
                                    .map(turn ->
                                            turn.guess() + " (" + turn.clue().symbols() + ")")
                                    .collect(joining(" ")));
        }
    }

    private SolveReport() {}

    public static void main(String[] args) {
        Stream.of(args).flatMap(CoachReport::boards).forEach(SolveReport::report);
    }

    private static void report(Board board) {
        List<List<Turn>> positions =
                Stream.concat(firstRows(board), randomGames(board)).distinct().toList();
        long warmUntil = cpuNanos() + 4_000_000_000L;
        for (int i = 0; cpuNanos() < warmUntil; i++) {
            solve(board, positions.get(i % positions.size()));
        }
        List<Timed> slowestFirst = positions.stream()
                .map(turns -> solve(board, turns))
                .sorted(comparingDouble(Timed::millis).reversed())
                .toList();
        System.out.printf(
                "%s: opening %.1f ms; %d other positions, median %.1f ms, slowest:%n",
                board,
                solve(board, List.of()).millis(),
                positions.size(),
                slowestFirst.get(positions.size() / 2).millis());
        slowestFirst.stream().limit(SHOWN).forEach(System.out::println);
    }

    /** Up to a renaming of colours and a reordering of places. */
    private static Stream<List<Turn>> firstRows(Board board) {
        List<String> codes = Games.codes(board);
        Position opening = Position.opening(Codes.all(board));
        return codes.stream()
                .map(opening::standIn)
                .distinct()
                .flatMap(guess -> codes.stream()
                        .map(code -> List.of(new Turn(guess, Clue.of(code, guess))))
                        .distinct());
    }

    /** Guesses of two colours tell little, so they leave the most to search. */
    private static Stream<List<Turn>> randomGames(Board board) {
        var random = new SplittableRandom(1);
        return IntStream.range(0, GAMES).boxed().flatMap(game -> {
            String[] guesses = Stream.generate(
                            () -> game % 2 == 0 ? CoachReport.weakGuess(board, random) : board.randomCode(random))
                    .limit(ROWS)
                    .toArray(String[]::new);
            List<Turn> turns = Games.turns(board.randomCode(random), guesses);
            return IntStream.rangeClosed(1, ROWS).mapToObj(rows -> turns.subList(0, rows));
        });
    }

    private static Timed solve(Board board, List<Turn> turns) {
        long start = cpuNanos();
        int candidates = new MastermindCoach().solve(board, turns).advice().candidates();
        return new Timed(turns, candidates, (cpuNanos() - start) / 1e6);
    }

    private static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
