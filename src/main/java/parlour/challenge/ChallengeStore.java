package parlour.challenge;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import parlour.game.GameFinished;
import parlour.game.Ids;
import parlour.player.Caller;
import parlour.player.PlayerService;
import parlour.problem.Problem;
import parlour.problem.Refusal;

/** Keeps challenges, their rounds, and each player's way through them. */
@Component
public class ChallengeStore {

    private final EntityManager entities;
    private final PlayerService players;
    private final Clock clock;

    ChallengeStore(EntityManager entities, PlayerService players, Clock clock) {
        this.entities = entities;
        this.players = players;
        this.clock = clock;
    }

    Instant now() {
        return clock.instant();
    }

    <T> T write(@Nullable Caller caller, Supplier<T> change) {
        return players.writeFor(caller, change);
    }

    Challenge add(Challenge challenge, Deck deck) {
        entities.persist(challenge);
        for (int i = 0; i < deck.puzzles().size(); i++) {
            entities.persist(new Round(challenge.id(), i + 1, deck.puzzles().get(i)));
        }
        return challenge;
    }

    Optional<Challenge> find(UUID id) {
        return Optional.ofNullable(entities.find(Challenge.class, id));
    }

    /** A player's challenge. Daily puzzles are not to be reached by id. */
    Challenge load(String kind, String id) {
        return Ids.parse(id)
                .flatMap(this::find)
                .filter(challenge -> challenge.isPlayersChallengeAt(kind))
                .orElseThrow(ChallengeStore::notFound);
    }

    <P> P puzzle(Challenge challenge, int round, Class<P> type) {
        return Optional.ofNullable(entities.find(Round.class, new Round.Key(challenge.id(), round)))
                .orElseThrow(ChallengeStore::notFound)
                .puzzle(type);
    }

    @Nullable Entry entry(UUID challengeId, @Nullable Caller player) {
        return player == null ? null : entities.find(Entry.class, new Entry.Key(challengeId, player.id()));
    }

    void started(Challenge challenge, Caller player, int round, String secret, UUID gameId) {
        Entry entry = entry(challenge.id(), player);
        if (entry == null) {
            entities.persist(new Entry(challenge.id(), player, gameId));
        } else {
            entry.start(gameId);
        }
        entities.persist(new Attempt(challenge.id(), player, round, secret));
    }

    /** A game outlives a challenge that was deleted with its creator, and then has no entry. */
    @EventListener
    void finished(GameFinished game) {
        UUID challengeId = game.origin().challengeId();
        Entry entry = challengeId == null ? null : entry(challengeId, game.player());
        if (challengeId != null && entry != null) {
            entry.finish(game);
            var key = new Attempt.Key(
                    challengeId, game.player().id(), entry.totals().finished());
            requireNonNull(entities.find(Attempt.class, key)).finish(game);
        }
    }

    private static Refusal notFound() {
        return Problem.NOT_FOUND.because("No challenge has this id. Check the link, or ask its creator.");
    }
}
