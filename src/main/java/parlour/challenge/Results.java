package parlour.challenge;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import parlour.view.Page;

/** Every player's every round of one challenge, a page at a time. */
record Results(UUID challengeId, Attempts attempts) {

    static final int MAX_PAGE = 1000;

    private static final Pattern CURSOR = Pattern.compile("(\\d{1,18})-(\\d{1,9})");

    Page<Result> page(int limit, @Nullable String cursor) {
        int wanted = Page.checkLimit(limit, MAX_PAGE) + 1;
        Matcher after = CURSOR.matcher(cursor == null ? "0-0" : cursor);
        if (!after.matches()) {
            throw Page.badCursor();
        }
        long playerId = Long.parseLong(after.group(1));
        int round = Integer.parseInt(after.group(2));
        List<Attempt> rows = new ArrayList<>(attempts.laterRounds(challengeId, playerId, round, Limit.of(wanted)));
        if (rows.size() < wanted) {
            rows.addAll(attempts.laterPlayers(challengeId, playerId, Limit.of(wanted - rows.size())));
        }
        return Page.of(rows, limit, Attempt::result, Attempt::cursor);
    }
}
