package parlour.contest.challenge.results;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import parlour.contest.challenge.Challenge;
import parlour.contest.challenge.ChallengeFacts;
import parlour.contest.challenge.ChallengeStore;
import parlour.contest.challenge.playing.Entries;
import parlour.contest.challenge.playing.Handle;
import parlour.contest.challenge.playing.Totals;
import parlour.people.account.CurrentPlayers;
import parlour.people.account.Player;
import parlour.people.account.Players;
import parlour.platform.view.Page;
import parlour.platform.view.Ranks;
import parlour.platform.work.LargeWork;
import parlour.play.game.SavedGames;
import parlour.rules.kind.GameKind;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A challenge as those who may see it do. */
@Service
public class ChallengeStandings {
    public static final int USUAL_ROWS = 1000;

    private static final int MAX_ROWS = 10_000;

    /** The largest race that a school runs. So many rows show their progress, and never queue as large work. */
    private static final int SCHOOL = 500;

    private final ChallengeStore store;
    private final Entries entries;
    private final CoachScores coachScores;
    private final SavedGames games;
    private final Players players;
    private final LargeWork largeWork;
    private final JsonMapper mapper;
    private final Clock clock;

    ChallengeStandings(
            ChallengeStore store,
            @Lazy Entries entries,
            CoachScores coachScores,
            SavedGames games,
            Players players,
            LargeWork largeWork,
            JsonMapper mapper,
            Clock clock) {
        this.store = store;
        this.entries = entries;
        this.coachScores = coachScores;
        this.games = games;
        this.players = players;
        this.largeWork = largeWork;
        this.mapper = mapper;
        this.clock = clock;
    }

    /** The challenge with the first rows of its standings. The coach may play on for a moment first. */
    public ChallengeView of(GameKind<?, ?, ?> kind, String id, int limit, @Nullable Player player) {
        Challenge challenge = store.visible(kind, id, player);
        ChallengeView view = read(kind, challenge, limit).viewFor(player);
        boolean finished = view.you() != null && view.you().totals().finished() == challenge.rounds();
        boolean seesCoach = finished || (view.facts().yours() && !challenge.isInLobby());
        return seesCoach && challenge.chosenByService() ? view.with(coachScores.of(kind, challenge), null) : view;
    }

    /** The same at once, with no row for the coach. */
    public ChallengeView withoutCoach(GameKind<?, ?, ?> kind, String id, int limit, @Nullable Player player) {
        return read(kind, store.visible(kind, id, player), limit).viewFor(player);
    }

    /** The same for many readers, from one reading of the rows. The function refuses whoever may not see them. */
    public Function<@Nullable Player, ChallengeView> forEachReader(GameKind<?, ?, ?> kind, String id, int limit) {
        Challenge challenge = store.load(kind, id);
        Reading reading = read(kind, challenge, limit);
        return reader -> {
            store.checkVisible(challenge, reader);
            return reading.viewFor(reader);
        };
    }

    private Reading read(GameKind<?, ?, ?> kind, Challenge challenge, int limit) {
        Page.checkLimit(limit, MAX_ROWS);
        Supplier<Reading> read = () -> new Reading(kind, challenge, limit);
        return limit > SCHOOL && entries.countIn(challenge.id()) > SCHOOL ? largeWork.run(read) : read.get();
    }

    /** What all readers of the standings at one moment have in common. */
    private final class Reading {
        private final Instant now = clock.instant();
        private final GameKind<?, ?, ?> kind;
        private final Challenge challenge;
        private final List<Entries.Place> places;
        private final int total;
        private final CurrentPlayers names;
        private final Map<UUID, ChallengeView.RoundProgress> progress;

        Reading(GameKind<?, ?, ?> kind, Challenge challenge, int limit) {
            this.kind = kind;
            this.challenge = challenge;
            places = challenge.isRace()
                    ? entries.fastestOf(challenge.id(), Limit.of(limit))
                    : entries.bestOf(challenge.id(), Limit.of(limit));
            total = places.size() < limit ? places.size() : entries.countIn(challenge.id());
            names = players.current(
                    List.of(), places.stream().map(Entries.Place::playerId).toList());
            progress = challenge.showsProgress(now) ? progress(kind, places) : Map.of();
        }

        ChallengeView viewFor(@Nullable Player reader) {
            boolean manages = store.isManagedBy(challenge, reader);
            ChallengeFacts facts = challenge.facts(manages, now);
            List<ChallengeView.Row> rows = Ranks.fromTop(
                    places,
                    place -> place.rankedBy(challenge),
                    (rank, place) -> row(
                            rank,
                            place,
                            requireNonNullElse(names.nameOf(place.playerId(), reader), ""),
                            manages || (reader != null && reader.id() == place.playerId())));
            return new ChallengeView(
                    facts,
                    facts.startsAt() == null
                            ? null
                            : Math.max(0, facts.startsAt().toEpochMilli() - now.toEpochMilli()),
                    total,
                    rows,
                    reader == null ? null : rowOf(reader, rows).orElse(null),
                    null,
                    manages ? options(kind, challenge) : null,
                    manages ? challenge.seed() : null,
                    manages ? removed(challenge, reader) : null,
                    null);
        }

        private Optional<ChallengeView.Row> rowOf(Player reader, List<ChallengeView.Row> rows) {
            String handle = Handle.of(reader.id());
            return rows.stream()
                    .filter(row -> handle.equals(row.handle()))
                    .findAny()
                    .or(() -> rows.size() < total ? rowBeyondLimit(reader) : Optional.empty());
        }

        private Optional<ChallengeView.Row> rowBeyondLimit(Player reader) {
            return entries.placeOf(challenge.id(), reader.id()).map(place -> {
                Totals totals = place.totals();
                int better = challenge.isRace()
                        ? entries.countFaster(challenge.id(), totals.won(), place.lastFinish())
                        : entries.countBetter(challenge.id(), totals.won(), totals.cost());
                return row(better + 1, place, reader.name(), true);
            });
        }

        private ChallengeView.Row row(int rank, Entries.Place place, String name, boolean withHandle) {
            return new ChallengeView.Row(
                    rank,
                    name,
                    withHandle ? Handle.of(place.playerId()) : null,
                    place.totals(),
                    place.totals().wonInterval(),
                    challenge.secondsUntil(place.lastFinish()),
                    place.gameId() == null ? null : progress.get(place.gameId()));
        }
    }

    /** It is worked out from the games here, so that a move need not store it. */
    private Map<UUID, ChallengeView.RoundProgress> progress(GameKind<?, ?, ?> kind, List<Entries.Place> places) {
        List<UUID> ids = places.stream()
                .limit(SCHOOL)
                .filter(place -> place.lastFinish() == null)
                .map(Entries.Place::gameId)
                .filter(Objects::nonNull)
                .toList();
        return games.snapshots(kind, ids).stream()
                .filter(game -> !game.facts().status().isOver())
                .collect(toMap(
                        game -> game.facts().id(),
                        game -> new ChallengeView.RoundProgress(
                                requireNonNull(game.facts().round()),
                                game.puzzle().progress(game.moves()),
                                game.facts().expiresAt())));
    }

    /** As a request gives them, so that they and the seed make the same challenge again. */
    private @Nullable Map<String, Object> options(GameKind<?, ?, ?> kind, Challenge challenge) {
        return challenge
                .options(kind)
                .map(ofGame -> {
                    ObjectNode all = mapper.valueToTree(ofGame);
                    all.put("rounds", challenge.chosenByService() ? Integer.valueOf(challenge.rounds()) : null);
                    all.put("timeLimit", challenge.timeLimit());
                    return mapper.treeToValue(all.removeNulls(), new TypeReference<Map<String, Object>>() {});
                })
                .orElse(null);
    }

    private List<ChallengeView.Removed> removed(Challenge challenge, @Nullable Player reader) {
        return new TreeMap<>(players.namesOf(entries.playersIn(challenge.id(), true, Limit.of(SCHOOL)), reader))
                .entrySet().stream()
                        .map(named -> new ChallengeView.Removed(named.getValue(), Handle.of(named.getKey())))
                        .toList();
    }
}
