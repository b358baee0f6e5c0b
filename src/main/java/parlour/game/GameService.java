package parlour.game;

import java.util.List;
import java.util.function.BiFunction;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import parlour.player.Caller;
import parlour.problem.Problem;
import parlour.problem.Refusal;
import parlour.rules.Dealer;
import parlour.rules.InvalidGuessException;
import parlour.rules.InvalidOptionException;
import parlour.rules.Move;
import parlour.rules.Puzzle;
import parlour.rules.Status;
import parlour.view.Page;

/**
 * How any game is created, found and played. A game's own service adds how it is dealt and shown.
 *
 * @param <O> the options that it is created with
 * @param <P> its puzzle
 * @param <V> the game as its player sees it
 * @param <G> the answer to a guess
 */
public abstract class GameService<O extends GameOptions, P extends Puzzle, V extends GameView, G> {

    public static final int MAX_PAGE = 100;

    /** The rules end a game long before this. Only repeated guesses that carry a key can fill the log. */
    static final int MAX_LOGGED_MOVES = 256;

    private static final Pattern KEY = Pattern.compile("[ -~]{1,255}");

    private final String kind;
    private final Class<P> puzzleType;
    private final GameStore store;

    protected GameService(String kind, Class<P> puzzleType, GameStore store) {
        this.kind = kind;
        this.puzzleType = puzzleType;
        this.store = store;
    }

    /** The options of a request with no body, and of the daily puzzle. */
    public abstract O defaults();

    /** Throws {@link InvalidOptionException} if no game can be played with these options. */
    public abstract Dealer<P> dealer(O options);

    protected abstract V view(Played<P> game);

    protected abstract G viewOfGuess(Played<P> game);

    /** The game's name in paths and in storage. */
    public String kind() {
        return kind;
    }

    public Class<P> puzzleType() {
        return puzzleType;
    }

    public V create(O options, @Nullable Caller caller) {
        Dealer<P> dealer = GameOptions.following(() -> dealer(options));
        RandomGenerator random = Chance.from(options.seed());
        P puzzle = GameOptions.following(() -> dealer.deal(dealer.pick(random), random));
        return start(puzzle, Origin.ofOptions(options.seed(), dealer.hasOwnSecrets()), caller);
    }

    public V start(P puzzle, Origin origin, @Nullable Caller caller) {
        return view(new Played<>(store.add(kind, puzzle, origin, caller), puzzle, List.of()));
    }

    public V find(String id, @Nullable Caller caller) {
        return view(load(id, caller));
    }

    public Played<P> load(String id, @Nullable Caller caller) {
        return current(store.load(kind, id, caller), caller);
    }

    public Page<V> list(Caller caller, @Nullable Status status, int limit, @Nullable String cursor) {
        List<Game> games = store.newestOf(caller, kind, status, cursor, Page.checkLimit(limit, MAX_PAGE) + 1);
        return Page.of(
                games,
                limit,
                game -> view(current(game, caller)),
                game -> game.id().toString());
    }

    public G guess(String id, @Nullable String guess, @Nullable String key, @Nullable Caller caller) {
        return viewOfGuess(play(id, key, caller, (puzzle, moves) -> {
            if (guess == null) {
                throw new InvalidGuessException("The body needs the field 'guess'.");
            }
            return puzzle.after(moves).judge(guess);
        }));
    }

    public V giveUp(String id, @Nullable String key, @Nullable Caller caller) {
        return view(play(id, key, caller, (puzzle, moves) -> Move.GIVE_UP));
    }

    /** Takes the game off the leaderboards, because its player is about to see advice. */
    public void unrank(String id, @Nullable Caller caller) {
        store.change(kind, id, caller, game -> {
            if (game.status().isOver()) {
                throw gameOver(current(game, caller));
            }
            store.recordAdvice(game);
            return game.id();
        });
    }

    public Refusal gameOver(Played<P> game) {
        return Problem.GAME_OVER
                .because("This game is over. POST /" + kind + " starts a new one.")
                .showing(view(game));
    }

    /** Makes the move that the judge gives for the puzzle and the moves so far, or answers a retry of it. */
    protected Played<P> play(
            String id, @Nullable String key, @Nullable Caller caller, BiFunction<P, List<Move>, Move> judge) {
        if (key != null && !KEY.matcher(key).matches()) {
            throw Problem.INVALID_REQUEST.because("An Idempotency-Key must be 1 to 255 printable ASCII characters.");
        }
        return store.change(kind, id, caller, game -> {
            P puzzle = game.puzzle(puzzleType);
            MoveLog log = game.log();
            int earlier = key == null ? -1 : log.keys().indexOf(key);
            if (earlier >= 0) {
                List<Move> moves = log.moves().subList(0, earlier + 1);
                requireSameMove(puzzle, moves, judge);
                return new Played<>(game.factsAfter(moves.size(), puzzle.difficulty(), caller), puzzle, moves);
            }
            if (game.status().isOver()) {
                throw gameOver(current(game, caller));
            }
            Move move = judged(puzzle, log.moves(), judge);
            List<Move> moves = move.following(log.moves());
            if (needsStoring(move, key, log)) {
                store.record(game, puzzle, moves, key, caller);
            }
            return new Played<>(game.facts(puzzle.difficulty(), caller), puzzle, moves);
        });
    }

    private Move judged(P puzzle, List<Move> before, BiFunction<P, List<Move>, Move> judge) {
        try {
            return judge.apply(puzzle, before);
        } catch (InvalidGuessException e) {
            throw Problem.INVALID_GUESS.because(e.detail());
        }
    }

    private void requireSameMove(P puzzle, List<Move> moves, BiFunction<P, List<Move>, Move> judge) {
        int last = moves.size() - 1;
        if (!judged(puzzle, moves.subList(0, last), judge).equals(moves.get(last))) {
            throw Problem.KEY_REUSED.because("This Idempotency-Key was used for another move. Send a new key.");
        }
    }

    /** A repeat changes nothing, so it is stored only to answer a retry. */
    private static boolean needsStoring(Move move, @Nullable String key, MoveLog log) {
        if (!move.is(Move.Kind.REPEAT)) {
            return true;
        }
        if (key != null && log.moves().size() >= MAX_LOGGED_MOVES) {
            throw Problem.TOO_MANY_MOVES.because(
                    "This game has stored " + MAX_LOGGED_MOVES + " moves. Make a guess that is not a repeat.");
        }
        return key != null;
    }

    private Played<P> current(Game game, @Nullable Caller caller) {
        P puzzle = game.puzzle(puzzleType);
        return new Played<>(
                game.facts(puzzle.difficulty(), caller), puzzle, game.log().moves());
    }
}
