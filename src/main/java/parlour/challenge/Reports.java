package parlour.challenge;

import java.util.ArrayList;
import java.util.List;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Component;
import parlour.challenge.ChallengeView.Row;
import parlour.view.Page;

/** Reads who did what in a challenge. */
@Component
public class Reports {

    private static final int MAX_STANDINGS = 10_000;

    private final Entries entries;
    private final Attempts attempts;

    Reports(Entries entries, Attempts attempts) {
        this.entries = entries;
        this.attempts = attempts;
    }

    List<Row> standings(Challenge challenge, int limit) {
        List<Row> rows = new ArrayList<>();
        Totals previous = null;
        int rank = 0;
        for (Entry entry : entries.bestOf(challenge.id(), Limit.of(Page.checkLimit(limit, MAX_STANDINGS)))) {
            if (previous == null || !entry.totals().tiesWith(previous)) {
                rank = rows.size() + 1;
            }
            rows.add(Row.of(rank, entry));
            previous = entry.totals();
        }
        return rows;
    }

    Row standingOf(Challenge challenge, Entry entry) {
        Totals totals = entry.totals();
        return Row.of(entries.countBetter(challenge.id(), totals.won(), totals.cost()) + 1, entry);
    }

    Results results(Challenge challenge) {
        return new Results(challenge.id(), attempts);
    }
}
