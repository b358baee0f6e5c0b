package parlour.contest.challenge.playing;

import static java.util.Objects.requireNonNullElseGet;

import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Component;
import parlour.contest.challenge.Challenge;
import parlour.contest.challenge.ChallengeChanged;
import parlour.contest.challenge.ChallengeStore;
import parlour.people.account.AccountDeletion;
import parlour.people.account.Caller;
import parlour.people.account.HostedGroup;
import parlour.people.account.MemberAccounts;
import parlour.people.account.Player;
import parlour.people.group.GroupAccess;
import parlour.people.group.Guests;
import parlour.people.names.Name;
import parlour.people.signin.Credentials;
import parlour.people.signin.Entrance;
import parlour.people.signin.JoinRequest;
import parlour.people.signin.MemberSignIns;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Transaction;
import parlour.platform.storage.write.Writer;

/** Players inside one challenge, and the races that follow it. They are the members of a hidden group. */
@Component
public class ChallengeGuests {
    private final ChallengeStore store;
    private final Entries entries;
    private final Guests guests;
    private final MemberSignIns signIns;
    private final GroupAccess groups;
    private final AccountDeletion accounts;
    private final EntityManager entities;
    private final Writer writer;
    private final Clock clock;

    ChallengeGuests(
            ChallengeStore store,
            @Lazy Entries entries,
            Guests guests,
            MemberSignIns signIns,
            GroupAccess groups,
            AccountDeletion accounts,
            EntityManager entities,
            Writer writer,
            Clock clock) {
        this.store = store;
        this.entries = entries;
        this.guests = guests;
        this.signIns = signIns;
        this.groups = groups;
        this.accounts = accounts;
        this.entities = entities;
        this.writer = writer;
        this.clock = clock;
    }

    MemberAccounts.Found<Credentials> join(
            Challenge challenge, JoinRequest request, @Nullable String key, Caller caller) {
        if (challenge.groupId() != null) {
            throw Problem.FORBIDDEN.because("challenge.members-only");
        }
        UUID group = requireNonNullElseGet(challenge.guestGroupId(), () -> addGroup(challenge));
        var joined = signIns.join(
                new HostedGroup(group, challenge.creatorId(), true),
                new Door(challenge, group, challenge.isCreatedBy(caller.player())),
                request,
                key,
                caller);
        return new MemberAccounts.Found<>(
                new Credentials(joined.value().name(), joined.value().token()), joined.isNew());
    }

    /** For a challenge that is marked as deleted. A guest stays as long as any race that they are in. */
    public void deleteWith(Challenge challenge) {
        UUID group = challenge.guestGroupId();
        if (group == null) {
            return;
        }
        if (entities.createQuery("select 1 from Challenge where guestGroupId = :group and not deleted", Integer.class)
                .setParameter("group", group)
                .setMaxResults(1)
                .getResultList()
                .isEmpty()) {
            guests.delete(group);
            return;
        }
        entities.createQuery("""
        select a.id, a.name from Account a where a.groupId = :group and not exists (
            select 1 from Entry e join Challenge c on c.id = e.key.challengeId where e.key.playerId = a.id and not c.deleted)""", Object[].class)
                .setParameter("group", group)
                .getResultList()
                .forEach(guest -> accounts.delete(new Player((Long) guest[0], (String) guest[1], group, true)));
    }

    private UUID addGroup(Challenge challenge) {
        return writer.write(Payer.NOBODY, tx -> {
            Challenge locked = store.lock(tx, challenge.id());
            UUID group = requireNonNullElseGet(locked.guestGroupId(), () -> guests.addGroup(tx, locked.creatorId()));
            locked.setGuestGroup(group);
            return group;
        });
    }

    private final class Door implements Entrance {
        private final UUID group;
        private final boolean byCreator;

        /** As it was read last. The command reads it again, and holds it. */
        private Challenge challenge;

        Door(Challenge challenge, UUID group, boolean byCreator) {
            this.challenge = challenge;
            this.group = group;
            this.byCreator = byCreator;
        }

        @Override
        public boolean isOpen() {
            return challenge.takesNewPlayers(byCreator, clock.instant());
        }

        @Override
        public Refusal closed() {
            return challenge.closed(clock.instant());
        }

        @Override
        public void hold(Transaction tx) {
            challenge = store.hold(tx, challenge.id())
                    .filter(held -> !held.isDeleted())
                    .orElseThrow(ChallengeStore::notFound);
            groups.hold(tx, group);
        }

        @Override
        public void admit(Transaction tx, Player guest, boolean isNew) {
            if (isNew) {
                // The hidden group knows only the names of other guests.
                var name = new Name(guest.name());
                if (entries.hasPublicName(challenge.id(), name.key())) {
                    throw name.taken();
                }
                tx.insert(new Entry(challenge, guest.id(), clock.instant()));
                tx.publish(new ChallengeChanged(challenge.id()));
            }
        }
    }
}
