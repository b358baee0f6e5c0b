package parlour.play.game;

import static java.util.Objects.requireNonNullElse;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.Player;
import parlour.platform.problem.Require;
import parlour.platform.retry.Receipts;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.StoredJson;
import parlour.platform.storage.write.Command;
import parlour.platform.storage.write.RowId;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Transaction;
import parlour.platform.storage.write.Writer;
import parlour.rules.Dealer;
import parlour.rules.Puzzle;
import parlour.rules.kind.Chance;
import parlour.rules.kind.CommonOptions;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameOptions;
import parlour.rules.kind.GameView;
import parlour.rules.kind.Snapshot;
import parlour.words.lists.PracticeOptions;
import parlour.words.lists.Practices;

/** Starts games. */
@Service
public class NewGames {
    public static final int MAX_BATCH = 256;

    private static final int MAX_LABEL = 100;

    /** At least half of the secrets are not recent ones, so this many tries all but always find one. */
    private static final int MAX_DEALS = 40;

    /** Stored as JSON in a receipt. */
    private record HandedOut(List<UUID> ids, boolean isNew) {
        static String receipt(DealtGames<? extends Snapshot<?>> dealt) {
            return StoredJson.write(
                    new HandedOut(dealt.map(game -> game.facts().id()).games(), dealt.isNew()));
        }
    }

    private final Writer writer;
    private final Access access;
    private final Receipts receipts;
    private final SecretHistory history;
    private final Practices practices;
    private final TimeLimits timeLimits;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    NewGames(
            Writer writer,
            Access access,
            Receipts receipts,
            SecretHistory history,
            Practices practices,
            TimeLimits timeLimits,
            ApplicationEventPublisher events,
            Clock clock) {
        this.writer = writer;
        this.access = access;
        this.receipts = receipts;
        this.history = history;
        this.practices = practices;
        this.timeLimits = timeLimits;
        this.events = events;
        this.clock = clock;
    }

    public static int checkCount(int count) {
        return Require.between("count", count, 1, MAX_BATCH);
    }

    public <O extends GameOptions, P extends Puzzle, V extends GameView> V create(
            GameKind<O, P, V> kind, O options, @Nullable String key, Caller caller) {
        return create(kind, options, 1, key, caller).getFirst();
    }

    /** Their secrets differ from each other as far as the options allow. */
    public <O extends GameOptions, P extends Puzzle, V extends GameView> List<V> create(
            GameKind<O, P, V> kind, O options, int count, @Nullable String key, Caller caller) {
        Player player = caller.player();
        var retry = RetryKey.of(key, Player.idOf(player), "games", kind.name(), options, count);
        CommonOptions common = options.common();
        Require.atMost("label", requireNonNullElse(common.label(), ""), MAX_LABEL);
        TimeLimits.check(common.timeLimit());
        Dealer<P> dealer = kind.dealer(options);
        List<P> puzzles = dealer.dealDistinct(Chance.from(common.seed()))
                .limit(checkCount(count))
                .toList();
        var origin = Origin.ofOptions(common, dealer, puzzles.getFirst(), access.sharing(common, player));
        boolean avoidRecent = kind.avoidsRecentSecrets() && common.seed() == null && dealer.choices() > 1;

        Command<DealtGames<Snapshot<P>>> startAll = tx -> DealtGames.begun(practice(
                        tx, options, origin, dealer, count, player)
                .map(deal -> deal.entries().stream()
                        .map(entry -> dealer.deal(entry, Chance.from(null)))
                        .map(puzzle -> start(tx, kind, puzzle, origin.at(deal.place()), player)))
                .orElseGet(() -> puzzles.stream()
                        .map(puzzle ->
                                avoidRecent && player != null ? notRecent(tx, kind, dealer, puzzle, player) : puzzle)
                        .map(puzzle -> start(tx, kind, puzzle, origin, player)))
                .toList());
        return handOut(count, retry, kind, caller, startAll).games();
    }

    public <P extends Puzzle> Snapshot<P> start(
            Transaction tx, GameKind<?, P, ?> kind, P puzzle, Origin origin, @Nullable Player player) {
        var game = new Game(kind.name(), puzzle, origin, player, clock.instant());
        tx.insert(game);
        timeLimits.start(tx, game);
        UUID group = game.group();
        if (group != null) {
            tx.insert(new GroupGame(group, game.id()));
        }
        if (player != null) {
            events.publishEvent(new GameStarted(tx, kind, player, puzzle));
        }
        return game.snapshot(kind, ShownOwner.ofOwner(player));
    }

    /** Games that were started earlier, as they stand now. */
    public <P extends Puzzle> List<Snapshot<P>> resume(
            Transaction tx, GameKind<?, P, ?> kind, List<UUID> ids, @Nullable Player player) {
        tx.lockAll(RowId.allOf(Game.class, ids));
        return ids.stream()
                .map(id -> access.lock(tx, kind, id.toString(), player))
                .map(game -> game.snapshot(kind, ShownOwner.ofOwner(player)))
                .toList();
    }

    /** Runs a command that starts or finds up to so many games. A retry gets the same ones, as they stand by then. */
    public <P extends Puzzle, V extends GameView> DealtGames<V> handOut(
            int count,
            RetryKey retry,
            GameKind<?, P, V> kind,
            Caller caller,
            Command<DealtGames<Snapshot<P>>> command) {
        timeLimits.endOverdueOf(caller.player());
        return writer.write(
                        caller,
                        Scope.adding(count),
                        tx -> receipts.once(tx, retry, command, HandedOut::receipt, receipt -> {
                            HandedOut earlier = StoredJson.read(receipt, HandedOut.class);
                            return new DealtGames<>(resume(tx, kind, earlier.ids(), caller.player()), earlier.isNew());
                        }))
                .map(kind::view);
    }

    /** A seed settles its own word, and what others help to win is not learnt. */
    private Optional<Practices.Deal> practice(
            Transaction tx, GameOptions options, Origin origin, Dealer<?> dealer, int count, @Nullable Player player) {
        return options instanceof PracticeOptions practice
                        && origin.options().seed() == null
                        && origin.sharing() == null
                ? practices.deal(tx, practice, player, dealer.ownEntries(), count)
                : Optional.empty();
    }

    private <P extends Puzzle> P notRecent(
            Transaction tx, GameKind<?, P, ?> kind, Dealer<P> dealer, P first, Player player) {
        int games = (int) Math.min(SecretHistory.GAMES, dealer.choices() / 2);
        Predicate<String> recent = history.ofLast(tx, games, player, kind.name());
        P puzzle = first;
        for (int deals = 1; deals < MAX_DEALS && recent.test(puzzle.secret()); deals++) {
            puzzle = dealer.dealAny(Chance.from(null));
        }
        return puzzle;
    }
}
