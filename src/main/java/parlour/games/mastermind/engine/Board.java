package parlour.games.mastermind.engine;

import java.util.Optional;
import java.util.random.RandomGenerator;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Require;
import parlour.platform.text.Sentence;
import parlour.rules.Difficulty;

/**
 * The codes that a game can have, and the guesses that it takes.
 *
 * @param repeats whether the code may use a colour twice; outside hard mode, a guess always may
 * @param hardMode whether a guess must be one that could still be the code
 */
public record Board(int length, int colors, boolean repeats, boolean hardMode) {

    public static final int MAX_LENGTH = 10;
    public static final int MIN_COLORS = 2;
    public static final int MAX_COLORS = 10;

    public Board {
        Require.between("length", length, 1, MAX_LENGTH);
        Require.between("colors", colors, MIN_COLORS, MAX_COLORS);
        if (!repeats && length > colors) {
            throw Problem.INVALID_REQUEST
                    .because("mastermind.too-few-colors")
                    .field("colors")
                    .with("length", length)
                    .with("colors", colors);
        }
    }

    public Board(int length, int colors, boolean repeats) {
        this(length, colors, repeats, false);
    }

    public static Board of(Difficulty difficulty) {
        return switch (difficulty) {
            case EASY -> new Board(4, 4, true);
            case MEDIUM -> new Board(4, 6, true);
            case HARD -> new Board(5, 8, true);
        };
    }

    public Board withHardMode(boolean on) {
        return new Board(length, colors, repeats, on);
    }

    /** The colours in order: {@code 1} upwards, or {@code 0} to {@code 9} when there are ten. */
    public String digits() {
        return colors == MAX_COLORS ? "0123456789" : "123456789".substring(0, colors);
    }

    /** A sentence about this board, with its {@code length}, and its first and last colour as {@code from} and {@code to}. */
    public Sentence describe(String key) {
        String digits = digits();
        return Sentence.of(key)
                .with("length", length)
                .with("from", digits.substring(0, 1))
                .with("to", digits.substring(colors - 1));
    }

    /** How many codes there are. */
    public long size() {
        long size = 1;
        for (int i = 0; i < length; i++) {
            size *= repeats ? colors : colors - i;
        }
        return size;
    }

    public String randomCode(RandomGenerator random) {
        var code = new StringBuilder();
        var available = new StringBuilder(digits());
        while (code.length() < length) {
            int pick = random.nextInt(available.length());
            code.append(available.charAt(pick));
            if (!repeats) {
                available.deleteCharAt(pick);
            }
        }
        return code.toString();
    }

    public void checkGuess(String text) {
        faultIn(text, "guess.not-digits", "guess.wrong-length", "guess.wrong-color")
                .ifPresent(fault -> {
                    throw Problem.INVALID_GUESS.because(fault).field("guess");
                });
    }

    public void checkCode(String text) {
        faultIn(text, "code.not-digits", "code.wrong-length", "code.wrong-color")
                .ifPresent(fault -> {
                    throw Problem.INVALID_REQUEST.because(fault).field("code");
                });
        if (hasForbiddenRepeat(text)) {
            throw Problem.INVALID_REQUEST.because("code.repeats").field("code");
        }
    }

    /** Whether any guess gets this clue from any code. */
    public boolean canGive(Clue clue) {
        int exact = clue.exact();
        int misplaced = clue.misplaced();
        if (exact < 0 || misplaced < 0 || misplaced > length - exact) {
            return false;
        }
        boolean nowhereToGo = exact == length - 1 && misplaced == 1;
        boolean halfASwap = colors == 2 && misplaced % 2 == 1;
        // If the code has every colour, a guess of one colour is exact once, and any other matches twice.
        boolean tooFew = !repeats && length == colors && exact == 0 && misplaced < 2;
        return !nowhereToGo && !halfASwap && !tooFew;
    }

    boolean hasForbiddenRepeat(String code) {
        return !repeats && code.chars().distinct().count() < length;
    }

    /** The sentence never quotes the text, which may be a secret. */
    private Optional<Sentence> faultIn(String text, String notDigits, String wrongLength, String wrongColor) {
        if (!text.chars().allMatch(c -> c >= '0' && c <= '9')) {
            return Optional.of(describe(notDigits));
        }
        if (text.length() != length) {
            return Optional.of(Sentence.of(wrongLength).with("length", length).with("given", text.length()));
        }
        String digits = digits();
        return text.chars().allMatch(c -> digits.indexOf(c) >= 0)
                ? Optional.empty()
                : Optional.of(describe(wrongColor));
    }
}
