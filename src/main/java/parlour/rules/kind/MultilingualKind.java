package parlour.rules.kind;

import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.rules.Puzzle;

/**
 * A game that is played in a language. Its methods take a BCP 47 tag, and throw {@link
 * Refusal} for one that they cannot serve.
 */
public interface MultilingualKind<O extends GameOptions, P extends Puzzle, V extends GameView>
        extends GameKind<O, P, V> {

    /**
     * One of a game's daily puzzles.
     *
     * @param name what tells it from the others of its day; null for the one that is played with {@link #defaults()}
     */
    record Edition<O>(@Nullable String name, O options) {}

    /** For a request that names a language. */
    static <O extends GameOptions> MultilingualKind<O, ?, ?> require(GameKind<O, ?, ?> kind) {
        if (kind instanceof MultilingualKind<O, ?, ?> multilingual) {
            return multilingual;
        }
        throw Problem.INVALID_REQUEST
                .because("kind.no-language")
                .field("language")
                .with("game", kind.displayName());
    }

    Rules rules(String language);

    Edition<O> edition(String language);
}
