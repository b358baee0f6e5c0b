package parlour.rules.kind;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import parlour.platform.problem.Refusal;
import parlour.platform.text.Sentence;
import parlour.rules.Coach;
import parlour.rules.Dealer;
import parlour.rules.Judge;
import parlour.rules.Puzzle;

/**
 * All that the service needs to know about one game. A bean of this type gets saved games, retries, records,
 * challenges, the daily puzzle and MCP.
 *
 * @param <O> the body of a request for a new game
 * @param <P> what is settled when a game begins
 * @param <V> a game as its player sees it
 */
public interface GameKind<O extends GameOptions, P extends Puzzle, V extends GameView> {
    /** The game's name in paths and in storage. */
    String name();

    /** Its name for a reader. */
    default Sentence displayName() {
        return Sentence.of("title." + name());
    }

    /** The aim, the default options and what a guess is, in a few sentences for an agent. */
    default Sentence description() {
        return Sentence.of("summary." + name());
    }

    Rules rules();

    Class<O> optionsType();

    Class<P> puzzleType();

    default Class<?> viewType() {
        return ResolvableType.forClass(GameKind.class, getClass()).getGeneric(2).toClass();
    }

    /** The options of a request with no body, and of the daily puzzle. */
    O defaults();

    /** Throws {@link Refusal} if no game can be played with these options. */
    Dealer<P> dealer(O options);

    V view(Snapshot<P> game);

    /** The answer to the guess or hint that is the game's last move. */
    MoveView viewOfMove(Snapshot<P> game);

    /** Empty if it has no hints. The judge refuses a hint that would cost more tries than {@code maxCost}. */
    default Optional<Judge<P>> hints(@Nullable Integer maxCost) {
        return Optional.empty();
    }

    default boolean hasHints() {
        return hints(null).isPresent();
    }

    /** Made when it is first asked for, since a coach may take long to prepare. */
    default Optional<Supplier<Coach<P>>> coach() {
        return Optional.empty();
    }

    /** Whether a player would remember a secret, and so should not be dealt one of their recent ones. */
    default boolean avoidsRecentSecrets() {
        return false;
    }
}
