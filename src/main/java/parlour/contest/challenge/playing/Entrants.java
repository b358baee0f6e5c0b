package parlour.contest.challenge.playing;

import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Service;
import parlour.contest.challenge.ChallengeChanged;
import parlour.contest.challenge.ChallengeStore;
import parlour.contest.challenge.results.GridRow;
import parlour.people.account.Player;
import parlour.people.account.Players;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Purge;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;
import parlour.platform.text.Quote;
import parlour.rules.kind.GameKind;

/** Who is in a challenge. */
@Service
public class Entrants {
    private final ChallengeStore store;
    private final Entries entries;
    private final Players players;
    private final Writer writer;
    private final Purge purge;

    Entrants(ChallengeStore store, @Lazy Entries entries, Players players, Writer writer, Purge purge) {
        this.store = store;
        this.entries = entries;
        this.players = players;
        this.writer = writer;
        this.purge = purge;
    }

    /** Their attempts go last. If a crash leaves some, removing the player again by their handle deletes those. */
    public void remove(GameKind<?, ?, ?> kind, String id, String name, Player creator) {
        UUID challenge = store.own(kind, id, creator).id();
        var key = new Entry.Key(challenge, GridRow.playerOf(name).orElseGet(() -> called(challenge, name, creator)));
        String attempts = "challenge_id = ?1 and player_id = " + key.playerId();
        writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> {
            Entry entry = tx.lock(Entry.class, key).orElseThrow(() -> noSuchPlayer(name));
            entry.remove();
            tx.update(entry);
            tx.publish(new ChallengeChanged(challenge));
        });
        purge.delete("challenge_attempt", attempts, challenge);
    }

    private long called(UUID challenge, String name, Player creator) {
        String typed = Normalizer.normalize(name.strip(), Normalizer.Form.NFC);
        // Only names that the creator is shown count, or trying names would tell who a hidden member is.
        List<Long> found = players.namesOf(entries.called(challenge, typed), creator).entrySet().stream()
                .filter(shown -> shown.getValue().equalsIgnoreCase(typed))
                .map(Map.Entry::getKey)
                .toList();
        if (found.size() > 1) {
            throw Problem.INVALID_REQUEST
                    .because("challenge.name-ambiguous")
                    .field("name")
                    .with("name", Quote.of(name));
        }
        return found.stream().findAny().orElseThrow(() -> noSuchPlayer(name));
    }

    private static Refusal noSuchPlayer(String name) {
        return Problem.NOT_FOUND
                .because("challenge.no-such-player")
                .field("name")
                .with("name", Quote.of(name));
    }
}
