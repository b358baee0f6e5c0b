package parlour.games.mastermind.engine;

/**
 * The answer to a guess.
 *
 * @param exact right digits in the right place
 * @param misplaced right digits in a wrong place
 */
public record Clue(int exact, int misplaced) {

    /** Scores two strings of digits of one length. Each digit of the code is counted once. */
    public static Clue of(String code, String guess) {
        int exact = 0;
        int shared = 0;
        int[] unmatched = new int[10];
        for (int i = 0; i < code.length(); i++) {
            unmatched[code.charAt(i) - '0']++;
        }
        for (int i = 0; i < guess.length(); i++) {
            if (guess.charAt(i) == code.charAt(i)) {
                exact++;
            }
            if (unmatched[guess.charAt(i) - '0']-- > 0) {
                shared++;
            }
        }
        return new Clue(exact, shared - exact);
    }

    /** One {@code +} for each exact digit, then one {@code -} for each misplaced one. */
    public String symbols() {
        return "+".repeat(exact) + "-".repeat(misplaced);
    }
}
