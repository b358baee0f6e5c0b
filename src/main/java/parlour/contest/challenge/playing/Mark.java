package parlour.contest.challenge.playing;

/** How one player fared in one round, as a letter. The letters are stored, and the grid shows them. */
public enum Mark {
    WON('w'),
    LOST('l'),
    GAVE_UP('g'),
    PLAYING('p');

    private final char letter;

    Mark(char letter) {
        this.letter = letter;
    }

    public static Mark of(char letter) {
        return switch (letter) {
            case 'w' -> WON;
            case 'l' -> LOST;
            case 'g' -> GAVE_UP;
            default -> PLAYING;
        };
    }

    public char letter() {
        return letter;
    }
}
