package parlour.platform.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Numbers the rows of a table so that those that tie share a rank: 1, 2, 2, 4. */
public final class Ranks {
    private Ranks() {}

    /** Rows tie when their scores are equal. */
    public static <T, R> List<R> fromTop(List<T> rows, Function<T, Object> score, BiFunction<Integer, T, R> ranked) {
        return after(0, 0, rows, score, ranked);
    }

    /**
     * The same for a stretch from the middle of a table.
     *
     * @param better how many rows rank above the first of these
     * @param tiesLeftOut how many more come before it and tie with it
     */
    public static <T, R> List<R> after(
            int better, int tiesLeftOut, List<T> rows, Function<T, Object> score, BiFunction<Integer, T, R> ranked) {
        List<R> numbered = new ArrayList<>();
        int rank = better + 1;
        for (int i = 0; i < rows.size(); i++) {
            if (i > 0 && !score.apply(rows.get(i)).equals(score.apply(rows.get(i - 1)))) {
                rank = better + tiesLeftOut + i + 1;
            }
            numbered.add(ranked.apply(rank, rows.get(i)));
        }
        return numbered;
    }
}
