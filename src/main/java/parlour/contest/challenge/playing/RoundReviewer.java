package parlour.contest.challenge.playing;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.context.annotation.Lazy;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Component;
import parlour.people.account.CurrentPlayers;
import parlour.people.account.Player;
import parlour.people.account.Players;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.RowId;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;
import parlour.platform.work.WorkQueue;
import parlour.play.coaching.Coaching;
import parlour.rules.kind.GameKind;

/**
 * Has the coach review finished rounds, once someone asks for their results, and stores each one's skill. One thread
 * does it a few rounds at a time, so challenges take turns and all of them together hold one place in the coach's queue.
 */
@Component
public class RoundReviewer implements DisposableBean {
    private static final Logger log = LoggerFactory.getLogger(RoundReviewer.class);
    private static final int ROUNDS_IN_TURN = 20;
    private static final int MAX_READERS = 64;
    private static final int MAX_WAITING_DOWNLOADS = 32;
    private static final int TRIES_WHILE_BUSY = 30;

    private final ExecutorService marker = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("marking").daemon().factory());

    /** Each has one challenge marked at a time, so that nobody's many challenges crowd out another's. */
    private final Set<Long> readers = ConcurrentHashMap.newKeySet();

    private final WorkQueue downloads = new WorkQueue("coach.busy", MAX_WAITING_DOWNLOADS, 0) {};

    private final Entries entries;
    private final Attempts attempts;
    private final Coaching coaching;
    private final Players players;
    private final Writer writer;

    RoundReviewer(@Lazy Entries entries, @Lazy Attempts attempts, Coaching coaching, Players players, Writer writer) {
        this.entries = entries;
        this.attempts = attempts;
        this.coaching = coaching;
        this.players = players;
        this.writer = writer;
    }

    /** Sets about all of a challenge's rounds, and says whether any is yet to be marked. */
    public boolean begin(GameKind<?, ?, ?> kind, UUID challenge, Player reader) {
        boolean needed = !entries.awaitingReview(challenge, Limit.of(1)).isEmpty();
        if (needed && readers.size() < MAX_READERS && readers.add(reader.id())) {
            marker.execute(() -> takeTurn(kind, challenge, reader));
        }
        return needed;
    }

    /** Returns once these are marked. */
    public void await(GameKind<?, ?, ?> kind, List<Attempt> rounds) {
        downloads.run(() -> {
            rounds.stream().gather(Gatherers.windowFixed(ROUNDS_IN_TURN)).forEach(some -> markInTurn(kind, some));
            return true;
        });
    }

    @Override
    public void destroy() {
        // It is not interrupted: H2 closes its file under a thread that is.
        marker.shutdown();
    }

    private void takeTurn(GameKind<?, ?, ?> kind, UUID challenge, Player reader) {
        try {
            List<Attempt> some = entries.awaitingReview(challenge, Limit.of(ROUNDS_IN_TURN)).stream()
                    .flatMap(player -> attempts.awaitingReview(challenge, player, Limit.of(ROUNDS_IN_TURN)).stream())
                    .limit(ROUNDS_IN_TURN)
                    .toList();
            if (!some.isEmpty()) {
                mark(kind, some);
                marker.execute(() -> takeTurn(kind, challenge, reader));
                return;
            }
        } catch (RuntimeException failure) {
            if (!marker.isShutdown()) {
                log.warn("Marking stopped, and goes on when the results are next read", failure);
            }
        }
        readers.remove(reader.id());
    }

    private void mark(GameKind<?, ?, ?> kind, List<Attempt> rounds) {
        CurrentPlayers owners = players.current(
                List.of(), rounds.stream().map(round -> round.id().playerId()).collect(toSet()));
        Map<Attempt.Key, Optional<Integer>> skills = rounds.stream()
                .collect(toMap(
                        Attempt::id,
                        round ->
                                owners.player(round.id().playerId()).map(owner -> skill(kind, round.gameId(), owner))));
        writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> {
            tx.lockAll(RowId.allOf(
                    Entry.class,
                    skills.keySet().stream().map(RoundReviewer::entryOf).collect(toSet())));
            tx.lockAll(RowId.allOf(Attempt.class, skills.keySet()));
            skills.forEach((key, skill) -> tx.lock(Attempt.class, key)
                    .filter(Attempt::awaitsReview)
                    .ifPresent(attempt -> {
                        attempt.review(skill.orElse(null));
                        tx.update(attempt);
                        tx.lock(Entry.class, entryOf(key)).ifPresent(entry -> {
                            entry.noteReview();
                            tx.update(entry);
                        });
                    }));
        });
    }

    /** Null if the game is gone, or is one that the coach cannot judge. */
    private @Nullable Integer skill(GameKind<?, ?, ?> kind, UUID game, Player owner) {
        for (int tries = 1; ; tries++) {
            try {
                return coaching.review(kind, game.toString(), owner).skill();
            } catch (Refusal refusal) {
                if (refusal.problem() != Problem.UNAVAILABLE) {
                    return null;
                }
                if (tries == TRIES_WHILE_BUSY) {
                    throw refusal;
                }
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
            }
        }
    }

    private static Entry.Key entryOf(Attempt.Key attempt) {
        return new Entry.Key(attempt.challengeId(), attempt.playerId());
    }

    private void markInTurn(GameKind<?, ?, ?> kind, List<Attempt> rounds) {
        try {
            CompletableFuture.runAsync(() -> mark(kind, rounds), marker).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof Refusal refusal ? refusal : e;
        }
    }
}
