package parlour.game;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import parlour.rules.Move;

/**
 * A game's moves as they are stored: a line for each, with tabs between its kind, its text, the positions that it
 * revealed and its retry key. No accepted input holds a tab or a line end.
 *
 * @param keys each move's Idempotency-Key, or the empty string
 */
record MoveLog(List<Move> moves, List<String> keys) {

    static MoveLog parse(String stored) {
        List<Move> moves = new ArrayList<>();
        List<String> keys = new ArrayList<>();
        stored.lines().forEach(line -> {
            String[] fields = line.split("\t", -1);
            moves.add(new Move(Move.Kind.valueOf(fields[0]), fields[1], parsePositions(fields[2])));
            keys.add(fields[3]);
        });
        return new MoveLog(List.copyOf(moves), keys);
    }

    MoveLog plus(Move move, @Nullable String key) {
        List<String> moreKeys = new ArrayList<>(keys);
        moreKeys.add(key == null ? "" : key);
        return new MoveLog(move.following(moves), moreKeys);
    }

    static String line(Move move, @Nullable String key) {
        var positions = new StringJoiner(",");
        move.revealed().forEach(position -> positions.add(position.toString()));
        return move.kind() + "\t" + move.text() + "\t" + positions + "\t" + (key == null ? "" : key) + "\n";
    }

    private static List<Integer> parsePositions(String field) {
        List<Integer> positions = new ArrayList<>();
        if (!field.isEmpty()) {
            for (String position : field.split(",", -1)) {
                positions.add(Integer.valueOf(position));
            }
        }
        return positions;
    }
}
