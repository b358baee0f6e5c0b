package parlour.games.mastermind.coach;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import parlour.games.mastermind.engine.Board;
import parlour.games.mastermind.engine.Clue;
import parlour.games.mastermind.engine.Turn;

/** Plays games with the engine's own scoring, for tests and benchmarks. */
final class Games {

    private Games() {}

    static List<String> codes(Board board) {
        List<String> codes = List.of("");
        for (int position = 0; position < board.length(); position++) {
            codes = codes.stream()
                    .flatMap(code -> board.digits()
                            .chars()
                            .filter(digit -> board.repeats() || code.indexOf(digit) < 0)
                            .mapToObj(digit -> code + (char) digit))
                    .toList();
        }
        return codes;
    }

    static List<Board> boardsOfUpTo(int codes) {
        var boards = new ArrayList<Board>();
        for (int length = 1; length <= Board.MAX_LENGTH; length++) {
            for (int colors = Board.MIN_COLORS; colors <= Board.MAX_COLORS; colors++) {
                boards.add(new Board(length, colors, true));
                if (length > 1 && length <= colors) {
                    boards.add(new Board(length, colors, false));
                }
            }
        }
        return boards.stream().filter(board -> board.size() <= codes).toList();
    }

    static Board withRepeats(Board board) {
        return new Board(board.length(), board.colors(), true);
    }

    static List<Turn> turns(String code, String... guesses) {
        return Stream.of(guesses)
                .map(guess -> new Turn(guess, Clue.of(code, guess)))
                .toList();
    }

    static List<Turn> plus(List<Turn> turns, Turn next) {
        return Stream.concat(turns.stream(), Stream.of(next)).toList();
    }

    static List<String> fitting(List<String> codes, List<Turn> turns) {
        return codes.stream()
                .filter(code -> turns.stream()
                        .allMatch(turn -> Clue.of(code, turn.guess()).equals(turn.clue())))
                .toList();
    }

    /** The guesses that a player needs to solve each of the codes from here, added up. */
    static int total(Function<List<Turn>, String> player, List<String> codes, List<Turn> turns) {
        String guess = player.apply(turns);
        int total = codes.size();
        for (var part :
                codes.stream().collect(groupingBy(code -> Clue.of(code, guess))).entrySet()) {
            var turn = new Turn(guess, part.getKey());
            total += turn.correct() ? 0 : total(player, part.getValue(), plus(turns, turn));
        }
        return total;
    }

    /** The total of a new coach over every code of the board. */
    static int coachedTotal(Board board) {
        var coach = new MastermindCoach();
        return total(turns -> coach.advise(board, turns).suggestion(), codes(board), List.of());
    }
}
