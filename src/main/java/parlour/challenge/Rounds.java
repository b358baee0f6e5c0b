package parlour.challenge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.event.EventListener;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import parlour.kind.GameKind;
import parlour.kind.GameView;
import parlour.kind.Snapshot;
import parlour.play.GameFinished;
import parlour.play.Handout;
import parlour.play.NewGames;
import parlour.play.Origin;
import parlour.player.Player;
import parlour.problem.Problem;
import parlour.retry.Creation;
import parlour.retry.RetryKey;
import parlour.rules.Puzzle;
import parlour.storage.Rows;

/** Hands out a challenge's rounds, and counts each when it ends. */
@Service
public class Rounds {
    private final ChallengeStore store;
    private final Attempts attempts;
    private final NewGames games;
    private final Rows rows;

    Rounds(ChallengeStore store, @Lazy Attempts attempts, NewGames games, Rows rows) {
        this.store = store;
        this.attempts = attempts;
        this.games = games;
        this.rows = rows;
    }

    /** The player's unfinished rounds and then their next ones, up to this many in all. */
    public <P extends Puzzle, V extends GameView> Handout<V> next(
            GameKind<?, P, V> kind, String id, int count, @Nullable String key, Player player) {
        var creation = Creation.of(RetryKey.of(key, player.id()), "rounds", kind.name(), id, count);
        return games.handOut(NewGames.checkCount(count), creation, kind, player, () -> {
            Challenge challenge = store.load(kind, id);
            var entryKey = new Entry.Key(challenge.id(), player.id());
            Entry entry = rows.lock(Entry.class, entryKey).orElseGet(() -> new Entry(entryKey));
            List<Snapshot<P>> rounds = new ArrayList<>(games.resume(kind, unfinished(entry, count), player));
            int resumed = rounds.size();
            while (rounds.size() < count && entry.started() < challenge.rounds()) {
                rounds.add(start(kind, challenge, entry.startRound(), player));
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
            return Handout.begun(rounds);
        });
    }

    /**
     * A game outlives a challenge that has been deleted, and then has no entry. This listener comes first so that the
     * entry is locked before the player's record, as it is when a round starts.
     */
    @EventListener
    @Order(Ordered.HIGHEST_PRECEDENCE)
    void count(GameFinished game) {
        UUID challenge = game.facts().challenge();
        if (challenge != null) {
            rows.lock(Entry.class, new Entry.Key(challenge, game.player().id())).ifPresent(entry -> {
                entry.finishRound(game);
                rows.update(entry);
                rows.update(Attempt.finished(game));
            });
        }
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
            GameKind<?, P, ?> kind, Challenge challenge, int round, Player player) {
        Snapshot<P> game =
                games.start(kind, store.puzzle(kind, challenge, round), Origin.ofRound(challenge.id(), round), player);
        rows.insert(new Attempt(game, player));
        return game;
    }
}
