package parlour.play.game;

import java.util.List;
import java.util.function.Function;

/** The games that a request comes to, and whether it began them rather than found them. */
public record DealtGames<T>(List<T> games, boolean isNew) {
    public static <T> DealtGames<T> begun(List<T> games) {
        return new DealtGames<>(games, true);
    }

    public static <T> DealtGames<T> found(List<T> games) {
        return new DealtGames<>(games, false);
    }

    public T first() {
        return games.get(0);
    }

    <R> DealtGames<R> map(Function<T, R> change) {
        return new DealtGames<>(games.stream().map(change).toList(), isNew);
    }
}
