package parlour.contest.challenge.results;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import parlour.contest.challenge.Challenge;
import parlour.contest.challenge.ChallengeFacts;
import parlour.contest.challenge.ChallengeStore;
import parlour.contest.challenge.playing.Entries;
import parlour.contest.challenge.playing.Totals;
import parlour.people.account.Player;
import parlour.people.account.Players;
import parlour.platform.view.Page;
import parlour.platform.view.Ranks;
import parlour.platform.work.LargeWork;
import parlour.play.game.SavedGames;
import parlour.rules.kind.GameKind;

/** A challenge as those who may see it do. */
@Service
public class ChallengeStandings {
    public static final int USUAL_ROWS = 1000;

    private static final int MAX_ROWS = 10_000;
    private static final int MAX_ROWS_WITH_PROGRESS = 100;

    private final ChallengeStore store;
    private final Entries entries;
    private final CoachScores coachScores;
    private final SavedGames games;
    private final Players players;
    private final LargeWork largeWork;
    private final Clock clock;

    ChallengeStandings(
            ChallengeStore store,
            @Lazy Entries entries,
            CoachScores coachScores,
            SavedGames games,
            Players players,
            LargeWork largeWork,
            Clock clock) {
        this.store = store;
        this.entries = entries;
        this.coachScores = coachScores;
        this.games = games;
        this.players = players;
        this.largeWork = largeWork;
        this.clock = clock;
    }

    /** The challenge with the first rows of its standings. The coach may play on for a moment first. */
    public ChallengeView of(GameKind<?, ?, ?> kind, String id, int limit, @Nullable Player player) {
        Challenge challenge = store.visible(kind, id, player);
        ChallengeView view = view(kind, challenge, limit, player);
        boolean finished = view.you() != null && view.you().totals().finished() == challenge.rounds();
        boolean seesCoach = finished || (view.facts().yours() && !challenge.isInLobby());
        return seesCoach && challenge.chosenByService() ? view.with(coachScores.of(kind, challenge), null) : view;
    }

    /** The same at once, with no row for the coach. */
    public ChallengeView withoutCoach(GameKind<?, ?, ?> kind, String id, int limit, @Nullable Player player) {
        return view(kind, store.visible(kind, id, player), limit, player);
    }

    private ChallengeView view(GameKind<?, ?, ?> kind, Challenge challenge, int limit, @Nullable Player player) {
        Instant now = clock.instant();
        Map<Long, String> names = new HashMap<>();
        List<Entries.Place> best = largeWork.upTo(Page.checkLimit(limit, MAX_ROWS), count -> {
            List<Entries.Place> places = challenge.isRace()
                    ? entries.fastestOf(challenge.id(), Limit.of(count))
                    : entries.bestOf(challenge.id(), Limit.of(count));
            // Here, so that looking up many names waits its turn too.
            names.putAll(
                    players.namesOf(places.stream().map(Entries.Place::playerId).toList(), player));
            return places;
        });
        Map<UUID, ChallengeView.RoundProgress> progress =
                challenge.showsProgress(now) ? progress(kind, best) : Map.of();
        List<ChallengeView.Row> rows = Ranks.fromTop(
                best,
                place -> place.rankedBy(challenge),
                (rank, place) -> new ChallengeView.Row(
                        rank,
                        names.getOrDefault(place.playerId(), ""),
                        place.totals(),
                        challenge.secondsUntil(place.lastFinish()),
                        place.gameId() == null ? null : progress.get(place.gameId())));

        ChallengeFacts facts = challenge.facts(store.isManagedBy(challenge, player), now);
        boolean whole = best.size() < limit;
        Optional<ChallengeView.Row> own = Optional.ofNullable(player)
                .flatMap(caller -> IntStream.range(0, best.size())
                        .filter(i -> best.get(i).playerId() == caller.id())
                        .mapToObj(rows::get)
                        .findAny()
                        .or(() -> whole ? Optional.empty() : rowBeyondLimit(challenge, caller)));
        return new ChallengeView(
                facts,
                facts.startsAt() == null ? null : Math.max(0, facts.startsAt().toEpochMilli() - now.toEpochMilli()),
                whole ? best.size() : entries.countIn(challenge.id()),
                rows,
                own.orElse(null),
                null,
                null);
    }

    /** It is worked out from the games here, so that a move need not store it. */
    private Map<UUID, ChallengeView.RoundProgress> progress(GameKind<?, ?, ?> kind, List<Entries.Place> places) {
        List<UUID> ids = places.stream()
                .limit(MAX_ROWS_WITH_PROGRESS)
                .map(Entries.Place::gameId)
                .filter(Objects::nonNull)
                .toList();
        return games.snapshots(kind, ids).stream()
                .filter(game -> !game.facts().status().isOver())
                .collect(toMap(
                        game -> game.facts().id(),
                        game -> new ChallengeView.RoundProgress(
                                requireNonNull(game.facts().round()),
                                game.puzzle().progress(game.moves()))));
    }

    private Optional<ChallengeView.Row> rowBeyondLimit(Challenge challenge, Player player) {
        return entries.placeOf(challenge.id(), player.id()).map(place -> {
            Totals totals = place.totals();
            int better = challenge.isRace()
                    ? entries.countFaster(challenge.id(), totals.won(), place.lastFinish())
                    : entries.countBetter(challenge.id(), totals.won(), totals.cost());
            return new ChallengeView.Row(
                    better + 1, player.name(), totals, challenge.secondsUntil(place.lastFinish()), null);
        });
    }
}
