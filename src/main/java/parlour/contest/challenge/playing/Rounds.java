package parlour.contest.challenge.playing;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.event.EventListener;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import parlour.contest.challenge.Challenge;
import parlour.contest.challenge.ChallengeChanged;
import parlour.contest.challenge.ChallengeStore;
import parlour.contest.standings.Records;
import parlour.people.account.Caller;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.write.RowId;
import parlour.platform.storage.write.Transaction;
import parlour.play.game.DealtGames;
import parlour.play.game.GameFinished;
import parlour.play.game.NewGames;
import parlour.play.game.Origin;
import parlour.rules.Puzzle;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameView;
import parlour.rules.kind.Snapshot;

/** Hands out a challenge's rounds, and counts each when it ends. */
@Service
public class Rounds {
    private final ChallengeStore store;
    private final Attempts attempts;
    private final NewGames games;
    private final Records records;
    private final Entrants entrants;
    private final Clock clock;

    Rounds(
            ChallengeStore store,
            @Lazy Attempts attempts,
            NewGames games,
            Records records,
            Entrants entrants,
            Clock clock) {
        this.store = store;
        this.attempts = attempts;
        this.games = games;
        this.records = records;
        this.entrants = entrants;
        this.clock = clock;
    }

    /** The player's unfinished rounds and then their next ones, up to this many in all. */
    public <P extends Puzzle, V extends GameView> DealtGames<V> next(
            GameKind<?, P, V> kind, String id, int count, @Nullable String key, Caller caller) {
        Player player = caller.signedIn();
        var retry = RetryKey.of(key, player.id(), "rounds", kind.name(), id, count);
        return games.handOut(NewGames.checkCount(count), retry, kind, caller, tx -> next(tx, kind, id, count, player));
    }

    /** The same as a part of a command. */
    public <P extends Puzzle> DealtGames<Snapshot<P>> next(
            Transaction tx, GameKind<?, P, ?> kind, String id, int count, Player player) {
        Challenge challenge = store.hold(tx, kind, id);
        tx.lockAll(List.of(entryOf(challenge.id(), player), records.rowOf(player, kind.name())));
        Entry entry = entrants.enter(tx, challenge, player);
        challenge.checkStarted(clock.instant());
        List<Snapshot<P>> rounds = new ArrayList<>(games.resume(tx, kind, unfinished(tx, entry, count), player));
        int resumed = rounds.size();
        while (rounds.size() < count && entry.started() < challenge.rounds()) {
            rounds.add(start(tx, kind, challenge, entry, player));
        }
        if (rounds.isEmpty()) {
            throw Problem.CHALLENGE_COMPLETE
                    .because("challenge.complete")
                    .with("game", kind.name())
                    .with("id", challenge.id());
        }
        if (rounds.size() == resumed) {
            return DealtGames.found(rounds);
        }
        tx.save(entry);
        tx.publish(new ChallengeChanged(challenge.id()));
        return DealtGames.begun(rounds);
    }

    @EventListener
    void count(GameFinished game) {
        UUID challenge = game.facts().challenge();
        if (challenge != null) {
            game.tx().later(entryOf(challenge, game.player()), () -> count(game.tx(), game, challenge));
        }
    }

    /** A game outlives a challenge that has been deleted, and then has no entry. */
    private void count(Transaction tx, GameFinished game, UUID challenge) {
        tx.lock(Entry.class, new Entry.Key(challenge, game.player().id()))
                .filter(entry -> entry.isPlaying(requireNonNull(game.facts().round())))
                .filter(entry -> !(entry.isInRace() && isFinal(tx, challenge)))
                .ifPresent(entry -> {
                    entry.finishRound(game);
                    tx.update(entry);
                    tx.update(Attempt.finished(game));
                    tx.publish(new ChallengeChanged(challenge));
                });
    }

    private boolean isFinal(Transaction tx, UUID race) {
        return store.hold(tx, race)
                .filter(found -> found.isFinal(clock.instant()))
                .isPresent();
    }

    private static RowId entryOf(UUID challenge, Player player) {
        return new RowId(Entry.class, new Entry.Key(challenge, player.id()));
    }

    private List<UUID> unfinished(Transaction tx, Entry entry, int count) {
        if (entry.unfinished() == 0) {
            return List.of();
        }
        tx.flush();
        // They are nearly always the last rounds, so the search runs backwards and stops when it has them all.
        return attempts
                .lastInPlay(entry.id().challengeId(), entry.id().playerId(), Limit.of(entry.unfinished()))
                .reversed()
                .stream()
                .limit(count)
                .toList();
    }

    private <P extends Puzzle> Snapshot<P> start(
            Transaction tx, GameKind<?, P, ?> kind, Challenge challenge, Entry entry, Player player) {
        int round = entry.started() + 1;
        var origin = Origin.ofRound(challenge.id(), round, challenge.timeLimit(), challenge.earnsPointsFor(player));
        Snapshot<P> game = games.start(tx, kind, store.puzzle(kind, challenge, round), origin, player);
        entry.startRound(game.facts().id(), challenge);
        tx.insert(new Attempt(game, player));
        return game;
    }
}
