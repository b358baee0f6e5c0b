package parlour.challenge;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import parlour.kind.GameKind;
import parlour.problem.Problem;
import parlour.problem.Refusal;
import parlour.rules.Puzzle;
import parlour.storage.Ids;
import parlour.storage.StoredJson;

/** Keeps challenges and their puzzles. */
@Component
class ChallengeStore {
    private static final int MAX_UNPACKED_BYTES = 8 << 20;

    private final EntityManager entities;

    /** A part never changes. */
    private final Cache<DeckPart.Key, List<String>> unpacked = Caffeine.newBuilder()
            .maximumWeight(MAX_UNPACKED_BYTES)
            .<DeckPart.Key, List<String>>weigher((key, puzzles) ->
                    puzzles.stream().mapToInt(json -> 2 * json.length()).sum())
            .build();

    ChallengeStore(EntityManager entities) {
        this.entities = entities;
    }

    /** Within a command. */
    void add(Challenge challenge, Deck deck) {
        entities.persist(challenge);
        for (int i = 0; i < deck.parts().size(); i++) {
            entities.persist(new DeckPart(
                    new DeckPart.Key(challenge.id(), i), deck.parts().get(i)));
        }
    }

    Challenge load(GameKind<?, ?, ?> kind, String id) {
        return Ids.parse(id)
                .map(found -> entities.find(Challenge.class, found))
                .filter(challenge -> challenge.isPlayedAt(kind))
                .orElseThrow(ChallengeStore::notFound);
    }

    /** @param round counted from 1 */
    <P extends Puzzle> P puzzle(GameKind<?, P, ?> kind, Challenge challenge, int round) {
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

    private static Refusal notFound() {
        return Problem.NOT_FOUND.because("No challenge has this id. Check the link, or ask its creator.");
    }
}
