package parlour.contest.challenge;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import parlour.people.account.Player;
import parlour.people.group.GroupAccess;
import parlour.people.group.GroupHandedOver;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.Ids;
import parlour.platform.storage.StoredJson;
import parlour.platform.storage.write.Transaction;
import parlour.rules.Puzzle;
import parlour.rules.kind.GameKind;

/** Keeps challenges and their puzzles, and says who may see them. */
@Component
public class ChallengeStore {
    private static final int MAX_UNPACKED_BYTES = 8 << 20;

    private final EntityManager entities;
    private final GroupAccess groups;

    /** A part never changes. */
    private final Cache<DeckPart.Key, List<String>> unpacked = Caffeine.newBuilder()
            .maximumWeight(MAX_UNPACKED_BYTES)
            .<DeckPart.Key, List<String>>weigher((_, puzzles) ->
                    puzzles.stream().mapToInt(json -> 2 * json.length()).sum())
            .build();

    ChallengeStore(EntityManager entities, GroupAccess groups) {
        this.entities = entities;
        this.groups = groups;
    }

    public void add(Transaction tx, Challenge challenge, Deck deck) {
        tx.insert(challenge);
        for (int i = 0; i < deck.parts().size(); i++) {
            tx.insert(new DeckPart(
                    new DeckPart.Key(challenge.id(), i), deck.parts().get(i)));
        }
    }

    @EventListener
    void handOver(GroupHandedOver group) {
        group.tx()
                .execute(
                        "update Challenge set creatorId = ?1 where groupId = ?2 and creatorId = ?3",
                        group.newHostId(),
                        group.groupId(),
                        group.oldHostId());
        // The old host's streams of them must end.
        entities.createQuery("select id from Challenge where groupId = :group", UUID.class)
                .setParameter("group", group.groupId())
                .getResultList()
                .forEach(id -> group.tx().publish(new ChallengeChanged(id)));
    }

    /** For a command that changes it. */
    public Challenge lock(Transaction tx, UUID id) {
        return tx.lockEntity(Challenge.class, id)
                .filter(found -> !found.isDeleted())
                .orElseThrow(ChallengeStore::notFound);
    }

    /**
     * For a command that depends on whether it is open. Any number of those can hold it at once, but it cannot be closed
     * until they are stored.
     */
    public Optional<Challenge> hold(Transaction tx, UUID id) {
        return Optional.ofNullable(entities.find(Challenge.class, id, LockModeType.PESSIMISTIC_READ));
    }

    public Challenge hold(Transaction tx, GameKind<?, ?, ?> kind, String id) {
        return existing(kind, id, found -> hold(tx, found));
    }

    public Challenge visible(GameKind<?, ?, ?> kind, String id, @Nullable Player player) {
        Challenge challenge = load(kind, id);
        checkVisible(challenge, player);
        return challenge;
    }

    public void checkVisible(Challenge challenge, @Nullable Player player) {
        challenge.checkIsNotOthersGuest(player);
        UUID group = challenge.groupId();
        if (group != null) {
            groups.checkAdmits(group, player);
        }
    }

    public Challenge own(GameKind<?, ?, ?> kind, String id, Player player) {
        Challenge challenge = load(kind, id);
        if (!isManagedBy(challenge, player)) {
            throw Problem.NOT_YOUR_GAME.because("challenge.creator-only");
        }
        return challenge;
    }

    /** Empty once it is deleted. */
    public Optional<Challenge> find(UUID id) {
        return Optional.ofNullable(entities.find(Challenge.class, id)).filter(found -> !found.isDeleted());
    }

    /** The host of its group may do with a challenge all that its creator may. */
    public boolean isManagedBy(Challenge challenge, @Nullable Player player) {
        UUID group = challenge.groupId();
        return challenge.isCreatedBy(player)
                || (group != null && player != null && !player.isMemberOf(group) && groups.admits(group, player));
    }

    public Challenge load(GameKind<?, ?, ?> kind, String id) {
        return existing(kind, id, this::find);
    }

    private static Challenge existing(GameKind<?, ?, ?> kind, String id, Function<UUID, Optional<Challenge>> lookup) {
        return Ids.parse(id)
                .flatMap(lookup)
                .filter(challenge -> challenge.isPlayedAt(kind))
                .orElseThrow(ChallengeStore::notFound);
    }

    /** The round is counted from 1. */
    public <P extends Puzzle> P puzzle(GameKind<?, P, ?> kind, Challenge challenge, int round) {
        var key = new DeckPart.Key(challenge.id(), (round - 1) / DeckPart.ROUNDS);
        List<String> puzzles = unpacked.getIfPresent(key);
        if (puzzles == null) {
            puzzles = Optional.ofNullable(entities.find(DeckPart.class, key))
                    .orElseThrow(ChallengeStore::notFound)
                    .unpack();
            unpacked.put(key, puzzles);
        }
        return StoredJson.read(puzzles.get((round - 1) % DeckPart.ROUNDS), kind.puzzleType());
    }

    public <P extends Puzzle> Stream<P> puzzles(GameKind<?, P, ?> kind, Challenge challenge) {
        return IntStream.rangeClosed(1, challenge.rounds()).mapToObj(round -> puzzle(kind, challenge, round));
    }

    public static Refusal notFound() {
        return Problem.NOT_FOUND.because("challenge.not-found");
    }
}
