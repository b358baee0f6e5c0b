package parlour.contest.challenge;

import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.event.EventListener;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import parlour.contest.standings.Records;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.platform.retry.Creation;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.write.Row;
import parlour.platform.storage.write.Rows;
import parlour.platform.storage.write.Writer;
import parlour.play.game.GameFinished;
import parlour.play.game.Handout;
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
    private final Rows rows;
    private final Writer writer;
    private final Clock clock;

    Rounds(
            ChallengeStore store,
            @Lazy Attempts attempts,
            NewGames games,
            Records records,
            Rows rows,
            Writer writer,
            Clock clock) {
        this.store = store;
        this.attempts = attempts;
        this.games = games;
        this.records = records;
        this.rows = rows;
        this.writer = writer;
        this.clock = clock;
    }

    /** Puts the player in the standings before their first round, which for a race is its lobby. */
    public void join(GameKind<?, ?, ?> kind, String id, Player player) {
        writer.run(() -> {
            Challenge challenge = store.load(kind, id);
            rows.save(enter(challenge, player));
            store.announce(challenge.id());
        });
    }

    /** The player's unfinished rounds and then their next ones, up to this many in all. */
    public <P extends Puzzle, V extends GameView> Handout<V> next(
            GameKind<?, P, V> kind, String id, int count, @Nullable String key, Player player) {
        var creation = Creation.of(RetryKey.of(key, player.id()), "rounds", kind.name(), id, count);
        return games.handOut(NewGames.checkCount(count), creation, kind, player, () -> {
            Challenge challenge = store.load(kind, id);
            rows.lockAll(List.of(entryOf(challenge.id(), player), records.rowOf(player, kind.name())));
            Entry entry = enter(challenge, player);
            challenge.checkStarted(clock.instant());
            List<Snapshot<P>> rounds = new ArrayList<>(games.resume(kind, unfinished(entry, count), player));
            int resumed = rounds.size();
            while (rounds.size() < count && entry.started() < challenge.rounds()) {
                rounds.add(start(kind, challenge, entry, player));
            }
            if (rounds.isEmpty()) {
                throw Problem.CHALLENGE_COMPLETE.because(
                        "You have played every round. GET /%s/challenges/%s has the standings."
                                .formatted(kind.name(), challenge.id()));
            }
            if (rounds.size() == resumed) {
                return Handout.found(rounds);
            }
            rows.save(entry);
            store.announce(challenge.id());
            return Handout.begun(rounds);
        });
    }

    @EventListener
    void count(GameFinished game) {
        UUID challenge = game.facts().challenge();
        if (challenge != null) {
            rows.later(entryOf(challenge, game.player()), () -> count(game, challenge));
        }
    }

    /** A game outlives a challenge that has been deleted, and then has no entry. */
    private void count(GameFinished game, UUID challenge) {
        rows.lock(Entry.class, new Entry.Key(challenge, game.player().id()))
                .filter(entry -> !entry.isRemoved())
                .ifPresent(entry -> {
                    entry.finishRound(game);
                    rows.update(entry);
                    rows.update(Attempt.finished(game));
                    store.announce(challenge);
                });
    }

    private static Row.Address entryOf(UUID challenge, Player player) {
        return new Row.Address(Entry.class, new Entry.Key(challenge, player.id()));
    }

    private Entry enter(Challenge challenge, Player player) {
        challenge.checkOpenTo(player, clock.instant());
        var key = new Entry.Key(challenge.id(), player.id());
        Entry entry = rows.lock(Entry.class, key).orElseGet(() -> new Entry(key));
        if (entry.isRemoved()) {
            throw Problem.FORBIDDEN.because("The challenge's creator has removed you from it.");
        }
        return entry;
    }

    private List<UUID> unfinished(Entry entry, int count) {
        if (entry.unfinished() == 0) {
            return List.of();
        }
        rows.flush();
        // They are nearly always the last rounds, so the search runs backwards and stops when it has them all.
        List<UUID> ids = new ArrayList<>(
                attempts.lastInPlay(entry.id().challengeId(), entry.id().playerId(), Limit.of(entry.unfinished())));
        Collections.reverse(ids);
        return ids.subList(0, Math.min(count, ids.size()));
    }

    private <P extends Puzzle> Snapshot<P> start(
            GameKind<?, P, ?> kind, Challenge challenge, Entry entry, Player player) {
        int round = entry.started() + 1;
        Snapshot<P> game =
                games.start(kind, store.puzzle(kind, challenge, round), Origin.ofRound(challenge.id(), round), player);
        entry.startRound(game.facts().id(), challenge);
        rows.insert(new Attempt(game, player));
        return game;
    }
}
