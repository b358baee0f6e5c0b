package parlour.games.hangman.coach;

/**
 * The best strategy that a search found.
 *
 * @param letter its first guess
 * @param cost its {@link Cost} over all candidates
 * @param width the widest search that finished
 * @param proven whether no strategy costs less
 */
record Plan(String letter, long cost, int width, boolean proven) {}
