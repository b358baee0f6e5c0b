package parlour.rules;

/**
 * What a coach would play next.
 *
 * @param candidates how many secrets still fit what the player has seen
 * @param optimal whether no other guess is better, by proof
 */
public record Advice(String suggestion, int candidates, boolean optimal) {}
