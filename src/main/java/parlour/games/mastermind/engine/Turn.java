package parlour.games.mastermind.engine;

/** A guess and the clue it got. */
public record Turn(String guess, Clue clue) {

    public boolean correct() {
        return clue.exact() == guess.length();
    }
}
