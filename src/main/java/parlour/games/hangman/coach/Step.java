package parlour.games.hangman.coach;

/** One guess, of a letter or the whole word. Hints fall between steps. */
record Step(Position before, String guess, Position after) {

    boolean hit() {
        return after.lives() == before.lives();
    }
}
