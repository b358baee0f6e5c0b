package parlour.play.game;

import java.util.List;
import java.util.function.Function;

/** The games that a request comes to, and whether it began them rather than found them. */
public record Handout<T>(List<T> games, boolean isNew) {
    public static <T> Handout<T> begun(List<T> games) {
        return new Handout<>(games, true);
    }

    public static <T> Handout<T> found(List<T> games) {
        return new Handout<>(games, false);
    }

    public T first() {
        return games.get(0);
    }

    <R> Handout<R> map(Function<T, R> change) {
        return new Handout<>(games.stream().map(change).toList(), isNew);
    }
}
