package parlour.contest.challenge;

import static java.util.Objects.requireNonNullElse;

import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.Player;
import parlour.people.group.GroupAccess;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Require;
import parlour.platform.retry.Creation;
import parlour.platform.retry.Receipts;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.Ids;
import parlour.platform.storage.write.Command;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;
import parlour.platform.work.LargeWork;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameOptions;

/** What a challenge's creator does: sets it, changes it, starts it if it is a race, and deletes it. */
@Service
public class Challenges {
    private static final int MAX_COUNTDOWN_SECONDS = 30;

    private final ChallengeStore store;
    private final ChallengeStandings standings;
    private final ChallengeRemoval removal;
    private final GroupAccess groups;
    private final Writer writer;
    private final Receipts receipts;
    private final LargeWork largeWork;
    private final Clock clock;

    Challenges(
            ChallengeStore store,
            ChallengeStandings standings,
            ChallengeRemoval removal,
            GroupAccess groups,
            Writer writer,
            Receipts receipts,
            LargeWork largeWork,
            Clock clock) {
        this.store = store;
        this.standings = standings;
        this.removal = removal;
        this.groups = groups;
        this.writer = writer;
        this.receipts = receipts;
        this.largeWork = largeWork;
        this.clock = clock;
    }

    public <O extends GameOptions> ChallengeView create(
            GameKind<O, ?, ?> kind, ChallengeOptions<O> options, @Nullable String key, Caller caller) {
        Player creator = caller.signedIn();
        var creation = Creation.of(RetryKey.of(key, creator.id()), "challenge", kind.name(), options);
        ChallengeTerms terms = options.terms();
        String title = ChallengeTerms.checkTitle(kind, terms.title());
        var admission = new Challenge.Admission(
                terms.group() == null ? null : groups.asHostOrMember(terms.group(), creator),
                ChallengeTerms.closingTime(terms.closesAt(), clock.instant()),
                requireNonNullElse(terms.race(), false));
        Deck deck = Deck.of(kind, options, largeWork);

        Command<String> add = tx -> {
            var challenge = new Challenge(Ids.next(clock.instant()), kind.name(), title, creator, deck, admission);
            store.add(tx, challenge, deck);
            return challenge.id().toString();
        };
        String id = writer.write(
                caller,
                Scope.adding(deck.rounds()),
                tx -> receipts.once(tx, creation, add, made -> made, earlier -> earlier));
        return view(kind, id, creator).with(null, deck.skipped());
    }

    /** Null leaves a value as it is. An empty {@code closesAt} opens the challenge for good. */
    public ChallengeView change(
            GameKind<?, ?, ?> kind, String id, @Nullable String title, @Nullable String closesAt, Player creator) {
        UUID challenge = store.own(kind, id, creator).id();
        String newTitle = ChallengeTerms.checkTitle(kind, title);
        Instant closing = ChallengeTerms.closingTime(closesAt, clock.instant());
        writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> {
            if (title != null) {
                store.update(tx, challenge, "title = ?2", newTitle);
            }
            if (closesAt != null) {
                store.update(tx, challenge, "closesAt = ?2", closing);
            }
        });
        return view(kind, id, creator);
    }

    /** A race starts once, so asking again changes nothing. */
    public ChallengeView start(GameKind<?, ?, ?> kind, String id, int countdown, Player creator) {
        Challenge challenge = store.own(kind, id, creator);
        Require.between("countdown", countdown, 0, MAX_COUNTDOWN_SECONDS);
        if (!challenge.isRace()) {
            throw Problem.INVALID_REQUEST.because("This challenge is not a race, and needs no start.");
        }
        Instant at = clock.instant().plusSeconds(countdown).truncatedTo(ChronoUnit.MILLIS);
        writer.run(
                Payer.NOBODY,
                Scope.UPKEEP,
                tx -> store.update(tx, challenge.id(), "startsAt = coalesce(startsAt, ?2)", at));
        return view(kind, id, creator);
    }

    public void delete(GameKind<?, ?, ?> kind, String id, Player creator) {
        removal.delete(store.own(kind, id, creator).id());
    }

    /** The name may be their handle from the grid. */
    public void removePlayer(GameKind<?, ?, ?> kind, String id, String name, Player creator) {
        removal.removePlayer(store.own(kind, id, creator).id(), name, creator);
    }

    private ChallengeView view(GameKind<?, ?, ?> kind, String id, Player creator) {
        return standings.withoutCoach(kind, id, ChallengeStandings.USUAL_ROWS, creator);
    }
}
