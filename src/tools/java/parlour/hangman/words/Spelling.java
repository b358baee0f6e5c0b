package parlour.hangman.words;

/** A word as bit sets: the letters that it has, and where each stands. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read in the guessers' inner loops.
record Spelling(String text, int letters, int[] positions) {

    static Spelling of(String text) {
        int letters = 0;
        int[] positions = new int[26];
        for (int i = 0; i < text.length(); i++) {
            int letter = text.charAt(i) - 'a';
            letters |= 1 << letter;
            positions[letter] |= 1 << i;
        }
        return new Spelling(text, letters, positions);
    }
}
