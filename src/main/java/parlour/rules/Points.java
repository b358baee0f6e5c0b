package parlour.rules;

/** What a ranked win is worth. */
public final class Points {

    private static final int CLEAN_WIN = 12;

    private Points() {}

    public static int forWin(Difficulty difficulty, int faults) {
        int weight = switch (difficulty) {
            case EASY -> 1;
            case MEDIUM -> 2;
            case HARD -> 3;
        };
        return weight * Math.max(1, CLEAN_WIN - faults);
    }
}
