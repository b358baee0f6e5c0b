package parlour.games.hangman.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import parlour.rules.Difficulty;
import parlour.rules.GameState;
import parlour.rules.Move;
import parlour.rules.Move.Kind;
import parlour.rules.Points;
import parlour.rules.Score;
import parlour.rules.Status;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Secret;
import parlour.words.letters.Secret.Cell;

/** A game of Hangman: its secret, its rules and the moves so far. Everything else follows from those. */
public record Hangman(Secret secret, Alphabet alphabet, int lives, List<Move> moves) implements GameState {

    public static final int MAX_LIVES = 26;

    public Hangman {
        moves = List.copyOf(moves);
    }

    public static int livesFor(Difficulty difficulty) {
        return switch (difficulty) {
            case EASY -> 8;
            case MEDIUM -> 6;
            case HARD -> 5;
        };
    }

    @Override
    public Move judge(String guess) {
        return new Referee(this).judge(guess);
    }

    /** The move that shows every instance of one hidden letter. */
    public Move hint(RandomGenerator random) {
        return new Referee(this).hint(random);
    }

    public Hangman after(Move move) {
        if (status().isOver()) {
            throw new IllegalStateException("The game is over");
        }
        return new Hangman(secret, alphabet, lives, move.appendedTo(moves));
    }

    /** Winning comes first, so that a hint that completes the word wins even as it takes the last life. */
    @Override
    public Status status() {
        if (revealedBy(move -> true).cardinality() == secret.letterCount()) {
            return Status.WON;
        }
        return remaining() == 0 || moves.contains(Move.GIVE_UP) ? Status.LOST : Status.PLAYING;
    }

    /** Each character that the moves have shown, or null for a letter that they have not. */
    public List<@Nullable String> shown() {
        BitSet revealed = revealedBy(move -> true);
        List<@Nullable String> shown = new ArrayList<>();
        for (Cell cell : secret.cells()) {
            shown.add(cell.isLetter() && !revealed.get(shown.size()) ? null : cell.text());
        }
        return shown;
    }

    public String progress() {
        if (status().isOver()) {
            return secret.text();
        }
        List<String> marks = new ArrayList<>();
        shown().forEach(character -> marks.add(character == null ? "_" : character));
        return String.join(" ", marks);
    }

    public List<String> guesses() {
        return textOf(move -> move.is(Kind.GUESS));
    }

    public List<String> misses() {
        return textOf(Hangman::isMiss);
    }

    public List<String> hints() {
        return textOf(move -> move.is(Kind.HINT));
    }

    /** The lives that another hint would take. */
    public int nextHintCost() {
        return costOf(hintCount() + 1) - costOf(hintCount());
    }

    /** The lives lost: one for each miss, and one for each hint after the first. */
    public int incorrect() {
        return count(Hangman::isMiss) + costOf(hintCount());
    }

    public int remaining() {
        return lives - incorrect();
    }

    @Override
    public Score score() {
        return new Score(guesses().size(), incorrect(), hints().size(), incorrect());
    }

    /** A category or a choice of lengths can narrow the catalogue to a few dozen words, so it halves the points. */
    public int points(Difficulty difficulty, boolean narrowed) {
        boolean mostlyHinted = 2 * revealedBy(move -> move.is(Kind.HINT)).cardinality() > secret.letterCount();
        if (status() != Status.WON || mostlyHinted) {
            return 0;
        }
        int points = Points.forWin(difficulty, misses().size() + 2 * hints().size());
        return narrowed ? (points + 1) / 2 : points;
    }

    private static int costOf(int hints) {
        return Math.max(0, hints - 1);
    }

    private int hintCount() {
        return count(move -> move.is(Kind.HINT));
    }

    private static boolean isMiss(Move move) {
        return move.is(Kind.GUESS) && move.revealed().isEmpty();
    }

    private int count(Predicate<Move> wanted) {
        int count = 0;
        for (Move move : moves) {
            count += wanted.test(move) ? 1 : 0;
        }
        return count;
    }

    private BitSet revealedBy(Predicate<Move> wanted) {
        var revealed = new BitSet();
        for (Move move : moves) {
            if (wanted.test(move)) {
                move.revealed().forEach(revealed::set);
            }
        }
        return revealed;
    }

    private List<String> textOf(Predicate<Move> wanted) {
        List<String> texts = new ArrayList<>();
        for (Move move : moves) {
            if (wanted.test(move)) {
                texts.add(move.text());
            }
        }
        return texts;
    }
}
