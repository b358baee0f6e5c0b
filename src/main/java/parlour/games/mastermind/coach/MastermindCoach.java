package parlour.games.mastermind.coach;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Weigher;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import parlour.games.mastermind.engine.Board;
import parlour.games.mastermind.engine.Turn;
import parlour.platform.problem.Problem;
import parlour.rules.Advice;
import parlour.rules.MoveReview;
import parlour.rules.Solution;

/**
 * Advises on a game and reviews it. Thread-safe. The caches hold only finished results, so an answer depends on the
 * board and the turns alone.
 */
public final class MastermindCoach {

    public static final int MAX_CODES = 100_000;

    private static final int MEGABYTE = 1 << 20;

    private record History(Board board, List<Turn> turns) {

        static History of(Position position) {
            return new History(position.board(), position.useful());
        }

        /** With what a cache keeps under it. */
        int bytes() {
            return 300 + 110 * turns.size();
        }
    }

    private record Graded(History before, String guess) {}

    private record Answer(Choice choice, Advice advice) {}

    private final Cache<Board, Codes> codes = cache(8, (board, all) -> 2 * Long.BYTES * all.size());
    private final Cache<History, Answer> answers = cache(24, (history, answer) -> history.bytes());
    private final Cache<Graded, Double> grades =
            cache(8, (move, extra) -> move.before().bytes());
    private final Analyst analyst = new Analyst(this::codesOf);

    public Advice advise(Board board, List<Turn> turns) {
        Answer known = answers.getIfPresent(new History(board, turns));
        return (known != null ? known : answer(positionAfter(board, turns))).advice();
    }

    /** For clues that a person gave, and so may contradict each other. */
    public Solution solve(Board board, List<Turn> turns) {
        Position position = positionAfter(board, turns);
        Codes candidates = position.candidates();
        List<String> examples = IntStream.range(0, Math.min(Solution.MAX_EXAMPLES, candidates.size()))
                .mapToObj(index -> candidates.packing().format(candidates.code(index)))
                .toList();
        return new Solution(answer(position).advice(), true, examples);
    }

    public List<MoveReview> review(Board board, List<Turn> turns) {
        var moves = new ArrayList<MoveReview>();
        Position before = opening(board);
        Answer best = answer(before);
        for (Turn turn : turns) {
            Position after = before.after(turn);
            Codes candidates = before.candidates();
            double extra = extraGuesses(before, best.choice(), before.standIn(turn.guess()));
            moves.add(new MoveReview(
                    turn.guess(),
                    candidates.size(),
                    after.candidates().size(),
                    best.advice().suggestion(),
                    Grading.skill(extra, candidates.size()),
                    Grading.luck(candidates, turn)));
            if (after.candidates().size() < candidates.size() && moves.size() < turns.size()) {
                best = answer(after);
            }
            before = after;
        }
        return List.copyOf(moves);
    }

    private Position positionAfter(Board board, List<Turn> turns) {
        Position position = opening(board);
        for (Turn turn : turns) {
            position = position.after(turn);
        }
        if (position.candidates().size() == 0) {
            List<Integer> suspects = codesOf(board).soleObstacles(turns);
            throw Problem.CONTRADICTION
                    .because(suspects.isEmpty() ? "solve.several-wrong-clues" : "solve.wrong-clue")
                    .field("guesses")
                    .suspecting(suspects);
        }
        return position;
    }

    private Position opening(Board board) {
        if (board.size() > MAX_CODES) {
            throw new IllegalArgumentException("The coach takes boards of up to %s codes.".formatted(MAX_CODES));
        }
        return Position.opening(codesOf(board));
    }

    /** Searches outside the cache's lock, so that a long search holds up nobody else. */
    private Answer answer(Position position) {
        var history = History.of(position);
        Answer answer = answers.getIfPresent(history);
        if (answer == null) {
            Codes candidates = position.candidates();
            Choice choice = analyst.choose(position);
            String suggestion = candidates.packing().format(choice.guess());
            answer = new Answer(
                    choice,
                    new Advice(suggestion, candidates.size(), choice.bestTotal().isPresent()));
            answers.put(history, answer);
        }
        return answer;
    }

    /** The opening is the dearest move to grade, and a board has only a few that differ. */
    private double extraGuesses(Position position, Choice best, String guess) {
        var move = new Graded(History.of(position), guess);
        Double extra = grades.getIfPresent(move);
        if (extra == null) {
            extra = analyst.extraGuesses(
                    position, best, position.candidates().packing().parse(guess));
            grades.put(move, extra);
        }
        return extra;
    }

    private Codes codesOf(Board board) {
        return codes.get(board, Codes::all);
    }

    private static <K, V> Cache<K, V> cache(long megabytes, Weigher<K, V> bytes) {
        return Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumWeight(megabytes * MEGABYTE)
                .weigher(bytes)
                .build();
    }
}
