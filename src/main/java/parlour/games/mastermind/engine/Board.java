package parlour.games.mastermind.engine;

import java.util.Optional;
import java.util.random.RandomGenerator;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Require;
import parlour.rules.Difficulty;

/**
 * The codes that a game can have.
 *
 * @param repeats whether the code may use a colour twice; a guess always may
 */
public record Board(int length, int colors, boolean repeats) {

    public static final int MAX_LENGTH = 10;
    public static final int MIN_COLORS = 2;
    public static final int MAX_COLORS = 10;

    public Board {
        Require.between("length", length, 1, MAX_LENGTH);
        Require.between("colors", colors, MIN_COLORS, MAX_COLORS);
        if (!repeats && length > colors) {
            throw Problem.INVALID_REQUEST.because(
                    "Without 'repeats', a 'length' of %s needs as many 'colors', not %s.".formatted(length, colors));
        }
    }

    public static Board of(Difficulty difficulty) {
        return switch (difficulty) {
            case EASY -> new Board(4, 4, true);
            case MEDIUM -> new Board(4, 6, true);
            case HARD -> new Board(5, 8, true);
        };
    }

    /** The colours in order: {@code 1} upwards, or {@code 0} to {@code 9} when there are ten. */
    public String digits() {
        return colors == MAX_COLORS ? "0123456789" : "123456789".substring(0, colors);
    }

    /** The colours as a player is told them, such as {@code 1 to 6}. */
    public String range() {
        return digits().charAt(0) + " to " + digits().charAt(colors - 1);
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

    /** Why the text cannot be guessed here, as the end of a sentence that does not quote it. */
    public Optional<String> faultInGuess(String text) {
        if (!text.chars().allMatch(c -> c >= '0' && c <= '9')) {
            return Optional.of("must be digits only: %s of them, each from %s.".formatted(length, range()));
        }
        if (text.length() != length) {
            return Optional.of("must have a length of exactly %s digits, not %s.".formatted(length, text.length()));
        }
        String digits = digits();
        if (!text.chars().allMatch(c -> digits.indexOf(c) >= 0)) {
            return Optional.of("must use only this board's colors, the digits %s.".formatted(range()));
        }
        return Optional.empty();
    }

    /** Why the text cannot be the code here, as the end of a sentence that does not quote it. */
    public Optional<String> faultInCode(String text) {
        return faultInGuess(text)
                .or(() -> repeats || text.chars().distinct().count() == length
                        ? Optional.empty()
                        : Optional.of("must not use a digit twice when 'repeats' is false."));
    }
}
