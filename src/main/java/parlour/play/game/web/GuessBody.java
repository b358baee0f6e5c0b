package parlour.play.game.web;

import org.jspecify.annotations.Nullable;

/** The body of a guess. Each game has its own, for the sake of its documentation. */
public interface GuessBody {
    @Nullable String guess();
}
