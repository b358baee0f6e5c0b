package parlour.rules;

import java.util.List;

/**
 * A move that the rules have judged. It holds everything that chance or a collator decided, so replaying it needs
 * neither.
 *
 * @param revealed the positions of the secret that the move showed
 */
public record Move(Kind kind, String text, List<Integer> revealed) {

    public static final Move GIVE_UP = new Move(Kind.GIVE_UP, "", List.of());

    /** The names are stored. */
    public enum Kind {
        GUESS,
        /** A guess that changes nothing, because it was made before. */
        REPEAT,
        HINT,
        GIVE_UP
    }

    public Move {
        revealed = List.copyOf(revealed);
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    /** The given moves, then this one. */
    public List<Move> appendedTo(List<Move> moves) {
        Move[] all = moves.toArray(new Move[moves.size() + 1]);
        all[moves.size()] = this;
        return List.of(all);
    }
}
