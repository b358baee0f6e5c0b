package parlour.hangman.coach;

/** Letters as the numbers 0 to 25, and sets of them as the bits of an int. */
final class Letters {

    static final int COUNT = 26;
    static final int ALL = (1 << COUNT) - 1;

    private Letters() {}

    static boolean isLetter(char character) {
        return character >= 'a' && character <= 'z';
    }

    static boolean isLetter(String guess) {
        return guess.length() == 1 && isLetter(guess.charAt(0));
    }

    static int number(char letter) {
        return letter - 'a';
    }

    static String text(int letter) {
        return Character.toString('a' + letter);
    }

    static int in(String text) {
        int set = 0;
        for (int i = 0; i < text.length(); i++) {
            if (isLetter(text.charAt(i))) {
                set |= 1 << number(text.charAt(i));
            }
        }
        return set;
    }

    static boolean contains(int set, int letter) {
        return (set & (1 << letter)) != 0;
    }

    static int first(int set) {
        return Integer.numberOfTrailingZeros(set);
    }

    static int withoutFirst(int set) {
        return set & (set - 1);
    }
}
