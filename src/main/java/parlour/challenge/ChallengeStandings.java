package parlour.challenge;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import parlour.kind.GameKind;
import parlour.player.Player;
import parlour.view.Page;
import parlour.view.Ranks;
import parlour.work.LargeWork;

/** A challenge as anyone with its id sees it. */
@Service
public class ChallengeStandings {
    private static final int MAX_ROWS = 10_000;

    private final ChallengeStore store;
    private final Entries entries;
    private final CoachScores coachScores;
    private final LargeWork largeWork;

    ChallengeStandings(ChallengeStore store, @Lazy Entries entries, CoachScores coachScores, LargeWork largeWork) {
        this.store = store;
        this.entries = entries;
        this.coachScores = coachScores;
        this.largeWork = largeWork;
    }

    /** The challenge with the first rows of its standings. */
    public ChallengeView of(GameKind<?, ?, ?> kind, String id, int limit, @Nullable Player player) {
        Challenge challenge = store.load(kind, id);
        List<Entries.Named> best = largeWork.upTo(
                Page.checkLimit(limit, MAX_ROWS), count -> entries.bestOf(challenge.id(), Limit.of(count)));
        ChallengeView.Row own = player == null ? null : rowOf(challenge, player);
        boolean finished = own != null && own.totals().finished() == challenge.rounds();
        return new ChallengeView(
                challenge.id(),
                challenge.title(),
                challenge.rounds(),
                challenge.isCreatedBy(player),
                Ranks.fromTop(
                        best,
                        row -> row.totals().rankedBy(),
                        (rank, row) -> new ChallengeView.Row(rank, row.name(), row.totals())),
                own,
                finished && challenge.chosenByService() ? coachScores.of(kind, challenge) : null);
    }

    private ChallengeView.@Nullable Row rowOf(Challenge challenge, Player player) {
        return entries.findById(new Entry.Key(challenge.id(), player.id()))
                .map(Entry::totals)
                .map(totals -> new ChallengeView.Row(
                        entries.countBetter(challenge.id(), totals.won(), totals.cost()) + 1, player.name(), totals))
                .orElse(null);
    }
}
