package parlour.challenge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import parlour.coaching.CoachService;
import parlour.game.DailyDates;
import parlour.game.GameOptions;
import parlour.game.GameService;
import parlour.game.GameView;
import parlour.game.Ids;
import parlour.game.Origin;
import parlour.player.Caller;
import parlour.problem.Problem;
import parlour.rules.Puzzle;

/** Challenges and daily puzzles of one game. The type parameters are those of {@link GameService}. */
public abstract class ChallengeService<O extends GameOptions, P extends Puzzle, V extends GameView> {

    private static final int MAX_TITLE = 100;

    /** A player's game of a round, and whether this request began it. */
    public record Seat<V>(V game, boolean isNew) {}

    private final GameService<O, P, V, ?> games;
    private final ChallengeStore store;
    private final Reports reports;
    private final CoachScores<P> coachScores;

    protected ChallengeService(
            GameService<O, P, V, ?> games, CoachService<P> coach, ChallengeStore store, Reports reports) {
        this.games = games;
        this.store = store;
        this.reports = reports;
        this.coachScores =
                new CoachScores<>(coach, (challenge, round) -> store.puzzle(challenge, round, games.puzzleType()));
    }

    public String kind() {
        return games.kind();
    }

    public ChallengeView create(ChallengeOptions<O> options, Caller creator) {
        String title = title(options.title());
        Deck deck = GameOptions.following(() -> Deck.of(options, games));
        UUID id = Ids.next(store.now());
        store.write(
                creator,
                () -> store.add(new Challenge(id, kind(), title, creator.id(), deck), deck)
                        .id());
        return new ChallengeView(id, title, deck.puzzles().size(), true, List.of(), null, null);
    }

    /** The challenge with the first rows of its standings. */
    public ChallengeView find(String id, int limit, @Nullable Caller caller) {
        Challenge challenge = store.load(kind(), id);
        Entry own = store.entry(challenge.id(), caller);
        boolean finished = own != null && own.totals().finished() == challenge.rounds();
        return new ChallengeView(
                challenge.id(),
                challenge.title(),
                challenge.rounds(),
                caller != null && challenge.isCreatedBy(caller.id()),
                reports.standings(challenge, limit),
                own == null ? null : reports.standingOf(challenge, own),
                finished && challenge.chosenByService() ? coachScores.of(challenge) : null);
    }

    public Seat<V> nextRound(String id, Caller player) {
        return store.write(player, () -> seat(store.load(kind(), id), null, player));
    }

    /** The day's secret is drawn when it is first asked for, and stored for everyone after. */
    public Seat<V> daily(@Nullable LocalDate asked, @Nullable Caller player) {
        LocalDate date = dailyDate(asked, store.now());
        UUID id = UUID.nameUUIDFromBytes((kind() + " " + date).getBytes(UTF_8));
        return store.write(player, () -> {
            Challenge challenge = store.find(id).orElseGet(() -> {
                Deck deck = Deck.chosen(1, games.defaults(), games);
                return store.add(new Challenge(id, kind(), date.toString(), null, deck), deck);
            });
            return seat(challenge, date, player);
        });
    }

    Results results(String id, Caller caller) {
        Challenge challenge = store.load(kind(), id);
        if (!challenge.isCreatedBy(caller.id())) {
            throw Problem.NOT_YOUR_GAME.because("Only the challenge's creator can read its results.");
        }
        return reports.results(challenge);
    }

    private Seat<V> seat(Challenge challenge, @Nullable LocalDate daily, @Nullable Caller player) {
        Entry entry = store.entry(challenge.id(), player);
        if (entry != null && (entry.isPlaying() || daily != null)) {
            return new Seat<>(games.find(entry.lastGameId().toString(), player), false);
        }
        int round = entry == null ? 1 : entry.totals().finished() + 1;
        if (round > challenge.rounds()) {
            throw Problem.CHALLENGE_COMPLETE.because(
                    "You have played every round. GET /%s/challenges/%s has the standings."
                            .formatted(kind(), challenge.id()));
        }
        P puzzle = store.puzzle(challenge, round, games.puzzleType());
        V game = games.start(puzzle, Origin.ofRound(challenge.id(), round, daily), player);
        if (player != null) {
            store.started(
                    challenge, player, round, puzzle.secret(), game.facts().id());
        }
        return new Seat<>(game, true);
    }

    private String title(@Nullable String given) {
        if (given == null || given.isEmpty()) {
            return StringUtils.capitalize(kind()) + " challenge";
        }
        if (given.codePointCount(0, given.length()) > MAX_TITLE) {
            throw Problem.INVALID_REQUEST.because("'title' can have at most " + MAX_TITLE + " characters.");
        }
        return given;
    }

    private static LocalDate dailyDate(@Nullable LocalDate asked, Instant now) {
        LocalDate latest = DailyDates.at(now).latest();
        if (asked != null && (asked.isBefore(LocalDate.EPOCH) || asked.isAfter(latest))) {
            throw Problem.INVALID_REQUEST.because("'date' must be from %s to %s, the latest that is today somewhere."
                    .formatted(LocalDate.EPOCH, latest));
        }
        return asked == null ? LocalDate.ofInstant(now, ZoneOffset.UTC) : asked;
    }
}
