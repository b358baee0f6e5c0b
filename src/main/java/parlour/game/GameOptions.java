package parlour.game;

import org.jspecify.annotations.Nullable;

/** The body of a request for a new game. */
public interface GameOptions {

    String SEED = "Any text. The same seed and options give the same secret. A seeded game is not ranked.";

    @Nullable String seed();
}
