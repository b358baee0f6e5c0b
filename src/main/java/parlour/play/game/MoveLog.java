package parlour.play.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.rules.Move;

/**
 * A game's moves as they are stored: a line for each, with tabs between its kind, its text, the positions that it
 * revealed, its retry key, the id of its player, and the milliseconds since the game began. No accepted input holds a
 * tab or a line end. A line from storage format 1 ends after the key.
 */
record MoveLog(List<Line> lines) {
    /** @param by null for a caller with no token */
    record Line(
            Move move,
            @Nullable String key,
            @Nullable Long by,
            @Nullable Long millis) {
        /** @param owner the only one who could have made a move that was stored without its player */
        static Line parse(String stored, @Nullable Long owner) {
            String[] fields = stored.split("\t", -1);
            var move = new Move(Move.Kind.valueOf(fields[0]), fields[1], parsePositions(fields[2]));
            String key = fields[3].isEmpty() ? null : fields[3];
            if (fields.length == 4) {
                return new Line(move, key, owner, null);
            }
            return new Line(move, key, fields[4].isEmpty() ? null : Long.valueOf(fields[4]), Long.valueOf(fields[5]));
        }

        boolean isMove() {
            return !move.is(Move.Kind.REPEAT);
        }

        /** A caller with no token may begin each retry key with the same tag and a dot, to be told from others. */
        Optional<String> anonymousTag() {
            return by == null && key != null && key.contains(".")
                    ? Optional.of(key.substring(0, key.indexOf('.')))
                    : Optional.empty();
        }

        String format() {
            var positions = new StringJoiner(",");
            move.revealed().forEach(position -> positions.add(position.toString()));
            return move.kind() + "\t" + move.text() + "\t" + positions + "\t" + Objects.toString(key, "") + "\t"
                    + Objects.toString(by, "") + "\t" + millis + "\n";
        }

        private static List<Integer> parsePositions(String field) {
            return field.isEmpty()
                    ? List.of()
                    : Stream.of(field.split(",", -1)).map(Integer::valueOf).toList();
        }
    }

    static MoveLog parse(String stored, @Nullable Long owner) {
        return new MoveLog(stored.lines().map(line -> Line.parse(line, owner)).toList());
    }

    MoveLog plus(Line line) {
        List<Line> more = new ArrayList<>(lines);
        more.add(line);
        return new MoveLog(more);
    }

    int size() {
        return lines.size();
    }

    List<Move> moves() {
        var moves = new Move[lines.size()];
        Arrays.setAll(moves, i -> lines.get(i).move());
        return List.of(moves);
    }

    /** Among the first so many lines. A repeated guess is logged only to answer its retry, and is no move. */
    int countMoves(int size) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            count += lines.get(i).isMove() ? 1 : 0;
        }
        return count;
    }

    /** How long the log was, at most, while it had this many moves. */
    int sizeWith(int moves) {
        int seen = 0;
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).isMove() && ++seen > moves) {
                return i;
            }
        }
        return lines.size();
    }

    /** The ids of the players who made a move. */
    Set<Long> movers() {
        return lines.stream()
                .filter(Line::isMove)
                .map(Line::by)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }

    /** How long the log was once the first such line had been added, or zero if it has none. */
    int sizeAfter(Predicate<Line> wanted) {
        for (int i = 0; i < lines.size(); i++) {
            if (wanted.test(lines.get(i))) {
                return i + 1;
            }
        }
        return 0;
    }
}
