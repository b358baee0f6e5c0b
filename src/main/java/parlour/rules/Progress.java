package parlour.rules;

/**
 * How far a game has come, in terms that give nothing of its secret away.
 *
 * @param percent of the secret that has been found
 * @param remaining of the {@code tries}: lives or guesses, whichever the game counts
 */
public record Progress(int percent, int remaining, int tries) {}
