package parlour.contest.challenge.playing;

import java.text.Normalizer;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import parlour.contest.challenge.Challenge;
import parlour.contest.challenge.ChallengeChanged;
import parlour.contest.challenge.ChallengeStore;
import parlour.people.account.Caller;
import parlour.people.account.MemberAccounts;
import parlour.people.account.Player;
import parlour.people.account.Players;
import parlour.people.signin.Credentials;
import parlour.people.signin.JoinRequest;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Transaction;
import parlour.platform.storage.write.Writer;
import parlour.platform.text.Quote;
import parlour.rules.kind.GameKind;

/** Who is in a challenge: lets players in, removes them, and undoes that. */
@Service
public class Entrants {
    /** One command carries them all over to the next race. */
    private static final int MAX_CARRIED_OVER = 10_000;

    private final ChallengeStore store;
    private final Entries entries;
    private final ChallengeGuests guests;
    private final Players players;
    private final Writer writer;
    private final Clock clock;

    Entrants(
            ChallengeStore store,
            @Lazy Entries entries,
            ChallengeGuests guests,
            Players players,
            Writer writer,
            Clock clock) {
        this.store = store;
        this.entries = entries;
        this.guests = guests;
        this.players = players;
        this.writer = writer;
        this.clock = clock;
    }

    /** Puts the player in the standings before their first round, which for a race is its lobby. */
    public void join(GameKind<?, ?, ?> kind, String id, Caller caller) {
        writer.run(caller, Scope.SMALL, tx -> {
            Challenge challenge = store.hold(tx, kind, id);
            tx.save(enter(tx, challenge, caller.signedIn()));
            tx.publish(new ChallengeChanged(challenge.id()));
        });
    }

    public MemberAccounts.Found<Credentials> joinAsGuest(
            GameKind<?, ?, ?> kind, String id, JoinRequest request, @Nullable String key, Caller caller) {
        return guests.join(store.load(kind, id), request, key, caller);
    }

    public void remove(GameKind<?, ?, ?> kind, String id, String nameOrHandle, Player creator) {
        setRemoved(store.own(kind, id, creator), nameOrHandle, true, creator);
    }

    public void restore(GameKind<?, ?, ?> kind, String id, String nameOrHandle, Player creator) {
        setRemoved(store.own(kind, id, creator), nameOrHandle, false, creator);
    }

    /** Whoever was removed from the one race is removed from the next. */
    public void carryOver(Transaction tx, Challenge race, Challenge next) {
        tx.flush();
        for (boolean removed : new boolean[] {false, true}) {
            List<Long> ids = entries.playersIn(race.id(), removed, Limit.of(MAX_CARRIED_OVER + 1));
            if (ids.size() > MAX_CARRIED_OVER) {
                throw Problem.INVALID_REQUEST
                        .because("race.too-large-to-repeat")
                        .with("max", MAX_CARRIED_OVER);
            }
            for (long player : ids) {
                var entry = new Entry(next, player, clock.instant());
                entry.setRemoved(removed);
                tx.insert(entry);
            }
        }
    }

    /** The entry of a player who may play now. If it is new, the caller must save it. */
    Entry enter(Transaction tx, Challenge challenge, Player player) {
        challenge.checkIsFor(player);
        Instant now = clock.instant();
        if (challenge.isClosed(now)) {
            throw challenge.closed(now);
        }
        Entry entry = tx.lock(Entry.class, new Entry.Key(challenge.id(), player.id()))
                .orElseGet(() -> {
                    if (!challenge.takesNewPlayers(challenge.isCreatedBy(player), now)) {
                        throw challenge.closed(now);
                    }
                    return new Entry(challenge, player.id(), now);
                });
        if (entry.isRemoved()) {
            throw Problem.FORBIDDEN.because("challenge.removed");
        }
        return entry;
    }

    private void setRemoved(Challenge challenge, String name, boolean removed, Player creator) {
        // A name stands first for someone whom this would change.
        long player = Handle.playerOf(name)
                .or(() -> called(challenge, name, !removed, creator))
                .or(() -> called(challenge, name, removed, creator))
                .orElseThrow(() -> noSuchPlayer(name));
        writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> {
            Entry entry =
                    tx.lock(Entry.class, new Entry.Key(challenge.id(), player)).orElseThrow(() -> noSuchPlayer(name));
            entry.setRemoved(removed);
            tx.update(entry);
            tx.publish(new ChallengeChanged(challenge.id()));
        });
    }

    private Optional<Long> called(Challenge challenge, String name, boolean removed, Player creator) {
        String typed = Normalizer.normalize(name.strip(), Normalizer.Form.NFC);
        // Only names that the creator is shown count, or trying names would tell who a hidden member is.
        List<Long> found = players.namesOf(entries.called(challenge.id(), removed, typed), creator).entrySet().stream()
                .filter(shown -> shown.getValue().equalsIgnoreCase(typed))
                .map(Map.Entry::getKey)
                .toList();
        if (found.size() > 1) {
            throw Problem.INVALID_REQUEST
                    .because("challenge.name-ambiguous")
                    .field("name")
                    .with("name", Quote.of(name));
        }
        return found.stream().findAny();
    }

    private static Refusal noSuchPlayer(String name) {
        return Problem.NOT_FOUND
                .because("challenge.no-such-player")
                .field("name")
                .with("name", Quote.of(name));
    }
}
