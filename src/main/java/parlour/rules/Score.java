package parlour.rules;

/**
 * What a game cost its player.
 *
 * @param cost whichever of the other two the game is measured by; lower is better
 */
public record Score(int guesses, int incorrect, int cost) {}
