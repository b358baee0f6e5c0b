package parlour.rules;

import parlour.platform.problem.Refusal;

/** A game after some moves. */
public interface GameState {

    Status status();

    /**
     * The move that this guess would be.
     *
     * @throws Refusal if the rules do not allow it
     */
    Move judge(String guess);

    Score score();
}
