package parlour.games.hangman.coach;

/**
 * A word of the catalogue, in the terms of {@link LetterTable}.
 *
 * @param cells its symbols
 * @param guess the guess that names it
 * @param letters the letters that hit it
 */
record Candidate(String text, String cells, String guess, long letters) {

    static Candidate of(String text, LetterTable letters) {
        String cells = letters.word(text);
        return new Candidate(text, cells, letters.guessOf(text), letters.in(cells));
    }
}
