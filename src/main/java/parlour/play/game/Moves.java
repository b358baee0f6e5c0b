package parlour.play.game;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.Player;
import parlour.platform.problem.Outcome;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.Ids;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Transaction;
import parlour.platform.storage.write.Writer;
import parlour.rules.Judge;
import parlour.rules.Move;
import parlour.rules.Puzzle;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameView;
import parlour.rules.kind.MoveView;
import parlour.rules.kind.Snapshot;
import parlour.words.lists.Practices;

/** Makes moves. Those on one game apply one at a time, and each is durable when it is answered. */
@Service
public class Moves {
    /** The rules end a game long before this. Only repeated guesses that carry a key can fill the log. */
    static final int MAX_LOGGED = 256;

    private final Writer writer;
    private final Access access;
    private final Announcer announcer;
    private final Practices practices;
    private final Clock clock;

    Moves(Writer writer, Access access, Announcer announcer, Practices practices, Clock clock) {
        this.writer = writer;
        this.access = access;
        this.announcer = announcer;
        this.practices = practices;
        this.clock = clock;
    }

    public static <P extends Puzzle> Refusal gameOver(GameKind<?, P, ?> kind, Snapshot<P> game) {
        return Problem.GAME_OVER.because("game.over").with("game", kind.name()).showing(kind.view(game));
    }

    public <P extends Puzzle> MoveView guess(
            GameKind<?, P, ?> kind, String id, @Nullable String guess, @Nullable String key, Caller caller) {
        return kind.viewOfMove(writer.write(
                caller, scope(Stream.of(id)), tx -> move(tx, kind, id, key, caller.player(), guessing(guess))));
    }

    /** Each is judged as if it had been sent alone, in order, and one that is refused leaves the others. */
    public <P extends Puzzle> List<Outcome<MoveView>> guessAll(
            GameKind<?, P, ?> kind, List<Outcome<Guess>> guesses, Caller caller) {
        Scope scope = scope(
                guesses.stream().map(Outcome::value).filter(Objects::nonNull).map(Guess::id));
        List<Outcome<Snapshot<P>>> outcomes = writer.write(
                caller,
                scope,
                tx -> guesses.stream()
                        .map(sent -> tx.attempt(() -> guess(tx, kind, sent.get(), caller.player())))
                        .toList());
        return outcomes.stream().map(outcome -> outcome.map(kind::viewOfMove)).toList();
    }

    /** It is refused if it would cost more tries than {@code maxCost}. */
    public <P extends Puzzle> MoveView hint(
            GameKind<?, P, ?> kind, String id, @Nullable Integer maxCost, @Nullable String key, Caller caller) {
        Judge<P> hints = kind.hints(maxCost)
                .orElseThrow(() -> Problem.NO_HINTS.because("game.no-hints").with("game", kind.displayName()));
        return kind.viewOfMove(
                writer.write(caller, scope(Stream.of(id)), tx -> move(tx, kind, id, key, caller.player(), hints)));
    }

    public <P extends Puzzle, V extends GameView> V giveUp(
            GameKind<?, P, V> kind, String id, @Nullable String key, Caller caller) {
        return kind.view(writer.write(
                caller,
                scope(Stream.of(id)).asUpkeep(),
                tx -> move(tx, kind, id, key, caller.player(), (_, _) -> Move.GIVE_UP)));
    }

    /** Takes the game off the leaderboards, because its player is about to see advice. */
    public <P extends Puzzle> void unrank(GameKind<?, P, ?> kind, String id, @Nullable Player player) {
        writer.run(Payer.NOBODY, scope(Stream.of(id)).asUpkeep(), tx -> {
            Game game = access.lock(tx, kind, id, player);
            requireInPlay(kind, game, player, clock.instant());
            game.advised();
            tx.update(game);
        });
    }

    private <P extends Puzzle> Snapshot<P> guess(
            Transaction tx, GameKind<?, P, ?> kind, Guess guess, @Nullable Player player) {
        if (guess.id() == null) {
            throw Problem.INVALID_REQUEST.because("batch.no-id").field("id");
        }
        return move(tx, kind, guess.id(), guess.key(), player, guessing(guess.guess()));
    }

    /** Makes the move that the judge gives, or answers a retry of it. */
    public <P extends Puzzle> Snapshot<P> move(
            Transaction tx,
            GameKind<?, P, ?> kind,
            String id,
            @Nullable String key,
            @Nullable Player player,
            Judge<P> judge) {
        RetryKey.check(key);
        Game game = access.lock(tx, kind, id, player);
        int earlier = key == null ? 0 : game.sizeAfter(key, player);
        if (earlier > 0) {
            return requireSameMove(game.snapshotAfter(earlier, kind, access.shownOwner(game, player)), judge);
        }
        Instant now = clock.instant();
        requireInPlay(kind, game, player, now);
        Move move = judge.move(game.puzzle(kind), game.log().moves());
        if (move.is(Move.Kind.GIVE_UP)) {
            access.checkGivesUp(game, player);
        }
        boolean repeat = move.is(Move.Kind.REPEAT);
        if (repeat && key != null && game.log().size() >= MAX_LOGGED) {
            throw Problem.TOO_MANY_MOVES.because("move.too-many").with("max", MAX_LOGGED);
        }

        game.add(kind, move, key, player, now);
        game.countPractice(tx, kind, practices);
        ShownOwner owner = access.shownOwner(game, player);
        if (!repeat) {
            return announcer.store(tx, kind, game, owner, player);
        }
        // A repeat changes nothing, so it is stored only to answer a retry.
        if (key != null) {
            tx.update(game);
        }
        return game.snapshot(kind, owner);
    }

    private static Scope scope(Stream<@Nullable String> ids) {
        return Scope.moving(
                Game.class,
                ids.filter(Objects::nonNull)
                        .flatMap(id -> Ids.parse(id).stream())
                        .toList());
    }

    private static <P extends Puzzle> Judge<P> guessing(@Nullable String guess) {
        return (puzzle, before) -> {
            if (guess == null) {
                throw Problem.INVALID_GUESS.because("field.missing").field("guess");
            }
            return puzzle.after(before).judge(guess);
        };
    }

    private <P extends Puzzle> void requireInPlay(
            GameKind<?, P, ?> kind, Game game, @Nullable Player player, Instant now) {
        if (game.isOverdue(now)) {
            // Only in this copy, as a refusal stores nothing. Deadlines is about to store the same.
            game.timeOut(kind);
        }
        if (game.isOver()) {
            throw gameOver(kind, game.snapshot(kind, access.shownOwner(game, player)));
        }
    }

    private static <P extends Puzzle> Snapshot<P> requireSameMove(Snapshot<P> then, Judge<P> judge) {
        List<Move> before = then.moves().subList(0, then.moves().size() - 1);
        if (!judge.move(then.puzzle(), before).equals(then.lastMove())) {
            throw Problem.KEY_REUSED.because("move.key-reused");
        }
        return then;
    }
}
