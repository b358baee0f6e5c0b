package parlour.rules;

/**
 * What a game cost its player.
 *
 * @param cost {@code guesses} or {@code incorrect}, whichever the game is measured by; lower is better
 */
public record Score(int guesses, int incorrect, int hints, int cost) {}
