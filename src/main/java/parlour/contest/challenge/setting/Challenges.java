package parlour.contest.challenge.setting;

import static java.util.Objects.requireNonNullElse;

import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.contest.challenge.Challenge;
import parlour.contest.challenge.ChallengeChanged;
import parlour.contest.challenge.ChallengeStore;
import parlour.contest.challenge.Deck;
import parlour.contest.challenge.playing.Entrants;
import parlour.contest.challenge.results.ChallengeStandings;
import parlour.contest.challenge.results.ChallengeView;
import parlour.people.account.Caller;
import parlour.people.account.Player;
import parlour.people.group.GroupAccess;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Require;
import parlour.platform.retry.Receipts;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.StoredJson;
import parlour.platform.storage.write.Command;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Transaction;
import parlour.platform.storage.write.Writer;
import parlour.play.game.TimeLimits;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameOptions;

/** What a challenge's creator does: sets it, changes it, starts it if it is a race, and deletes it. */
@Service
public class Challenges {
    private static final int MAX_COUNTDOWN_SECONDS = 30;

    private final ChallengeStore store;
    private final ChallengeStandings standings;
    private final ChallengeDeletion deletion;
    private final GroupAccess groups;
    private final Writer writer;
    private final Receipts receipts;
    private final Decks decks;
    private final JoinCodes joinCodes;
    private final Entrants entrants;
    private final Clock clock;

    Challenges(
            ChallengeStore store,
            ChallengeStandings standings,
            ChallengeDeletion deletion,
            GroupAccess groups,
            Writer writer,
            Receipts receipts,
            Decks decks,
            JoinCodes joinCodes,
            Entrants entrants,
            Clock clock) {
        this.store = store;
        this.standings = standings;
        this.deletion = deletion;
        this.groups = groups;
        this.writer = writer;
        this.receipts = receipts;
        this.decks = decks;
        this.joinCodes = joinCodes;
        this.entrants = entrants;
        this.clock = clock;
    }

    public <O extends GameOptions> ChallengeView create(
            GameKind<O, ?, ?> kind, ChallengeOptions<O> options, @Nullable String key, Caller caller) {
        Player creator = caller.signedIn();
        var retry = RetryKey.of(key, creator.id(), "challenge", kind.name(), options);
        ChallengeTerms terms = options.terms();

        Instant now = clock.instant();
        Instant closesAt = ChallengeTerms.closingTime(terms.closesAt(), now);
        var setup = new Challenge.Setup(
                ChallengeTerms.checkTitle(terms.title()),
                terms.group() == null ? null : groups.asHostOrMember(terms.group(), creator),
                closesAt,
                requireNonNullElse(terms.race(), false),
                requireNonNullElse(terms.open(), true),
                TimeLimits.check(terms.timeLimit()),
                ChallengeTerms.checkSeed(terms.seed()),
                StoredJson.write(options.gameOptions(null)));
        Deck deck = decks.deal(kind, options);
        String joinCode = setup.race() ? joinCodes.unused() : null;

        Command<UUID> add = tx -> {
            // Checked here, so that a retry still gets the challenge that it made in time.
            if (closesAt != null && closesAt.isBefore(now.truncatedTo(ChronoUnit.MILLIS))) {
                throw Problem.INVALID_REQUEST
                        .because("challenge.closes-in-past")
                        .field("closesAt");
            }
            holdGroup(tx, setup.group());
            var challenge = new Challenge(kind.name(), creator, deck, setup, joinCode, clock.instant());
            store.add(tx, challenge, deck);
            return challenge.id();
        };
        String id = writer.write(caller, Scope.adding(deck.rounds()), tx -> receipts.once(tx, retry, add))
                .toString();
        return view(kind, id, creator).with(null, deck.skipped());
    }

    /** Asking again gives the same race, so that a second click leaves nobody behind. */
    public ChallengeView raceAgain(GameKind<?, ?, ?> kind, String id, @Nullable String key, Caller caller) {
        Player creator = caller.signedIn();
        var retry = RetryKey.of(key, creator.id(), "again", kind.name(), id);
        Challenge race = store.own(kind, id, creator);
        race.checkIsRace();
        Deck deck = decks.dealAgain(kind, race);
        String spareJoinCode = joinCodes.unused();

        Command<UUID> follow = tx -> {
            holdGroup(tx, race.groupId());
            Challenge old = store.lock(tx, race.id());
            UUID made = old.nextId();
            if (made != null) {
                return made;
            }
            Challenge next = old.raceAgain(deck, spareJoinCode, clock.instant());
            store.add(tx, next, deck);
            entrants.carryOver(tx, old, next);
            tx.publish(new ChallengeChanged(old.id()));
            return next.id();
        };
        UUID next = writer.write(caller, Scope.adding(deck.rounds()), tx -> receipts.once(tx, retry, follow));
        return view(kind, next.toString(), creator);
    }

    /** Null leaves a value as it is. An empty {@code closesAt} opens the challenge for good. */
    public ChallengeView change(
            GameKind<?, ?, ?> kind,
            String id,
            @Nullable String title,
            @Nullable String closesAt,
            @Nullable Boolean open,
            Player creator) {
        String newTitle = ChallengeTerms.checkTitle(title);
        return change(kind, id, creator, challenge -> {
            if (closesAt != null) {
                Instant now = clock.instant();
                challenge.closeAt(ChallengeTerms.closingTime(closesAt, now), now);
            }
            if (title != null) {
                challenge.rename(newTitle);
            }
            if (open != null) {
                challenge.setOpen(open);
            }
        });
    }

    public ChallengeView start(GameKind<?, ?, ?> kind, String id, int countdown, Player creator) {
        return change(
                kind,
                id,
                creator,
                race -> race.start(clock.instant(), Require.between("countdown", countdown, 0, MAX_COUNTDOWN_SECONDS)));
    }

    public void delete(GameKind<?, ?, ?> kind, String id, Player creator) {
        deletion.delete(store.own(kind, id, creator).id());
    }

    private ChallengeView change(GameKind<?, ?, ?> kind, String id, Player creator, Consumer<Challenge> change) {
        UUID challenge = store.own(kind, id, creator).id();
        writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> {
            Challenge locked = store.lock(tx, challenge);
            change.accept(locked);
            locked.noteActivity(clock.instant());
            tx.publish(new ChallengeChanged(challenge));
        });
        return view(kind, id, creator);
    }

    private void holdGroup(Transaction tx, @Nullable UUID group) {
        if (group != null) {
            groups.hold(tx, group);
        }
    }

    private ChallengeView view(GameKind<?, ?, ?> kind, String id, Player creator) {
        return standings.withoutCoach(kind, id, ChallengeStandings.USUAL_ROWS, creator);
    }
}
