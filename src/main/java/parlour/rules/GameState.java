package parlour.rules;

/** A game after some moves. */
public interface GameState {

    Status status();

    /**
     * The move that this guess would be.
     *
     * @throws InvalidGuessException if the rules do not allow it
     */
    Move judge(String guess);

    Score score();
}
