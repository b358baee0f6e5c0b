package parlour.contest.challenge.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import parlour.contest.challenge.Challenge;
import parlour.contest.challenge.ChallengeStore;
import parlour.contest.challenge.playing.Attempt;
import parlour.contest.challenge.playing.Attempts;
import parlour.people.account.Player;
import parlour.people.account.Players;
import parlour.platform.view.Page;
import parlour.platform.work.LargeWork;
import parlour.rules.kind.GameKind;

/** Every player's every round of a challenge, for its creator. */
@Service
public class Results {
    private static final int MAX_PAGE = 1000;
    private static final Pattern CURSOR = Pattern.compile("(\\d{1,18})-(\\d{1,9})");

    private final ChallengeStore store;
    private final Attempts attempts;
    private final Players players;
    private final LargeWork largeWork;

    Results(ChallengeStore store, @Lazy Attempts attempts, Players players, LargeWork largeWork) {
        this.store = store;
        this.attempts = attempts;
        this.players = players;
        this.largeWork = largeWork;
    }

    public Page<Result> page(GameKind<?, ?, ?> kind, String id, Player creator, int limit, @Nullable String cursor) {
        return page(store.own(kind, id, creator), creator, limit, cursor);
    }

    /** Only one page of them is in memory at a time. */
    public Stream<Result> all(GameKind<?, ?, ?> kind, String id, Player creator) {
        Challenge challenge = store.own(kind, id, creator);
        return Page.all(cursor -> page(challenge, creator, MAX_PAGE, cursor));
    }

    private Page<Result> page(Challenge challenge, Player viewer, int limit, @Nullable String cursor) {
        Matcher after = CURSOR.matcher(cursor == null ? "0-0" : cursor);
        if (!after.matches()) {
            throw Page.badCursor();
        }
        var last = new Attempt.Key(challenge.id(), Long.parseLong(after.group(1)), Integer.parseInt(after.group(2)));
        List<Attempt> found = largeWork.upTo(Page.checkLimit(limit, MAX_PAGE) + 1, count -> after(last, count));
        Map<Long, String> names = players.namesOf(
                found.stream().map(attempt -> attempt.id().playerId()).collect(Collectors.toSet()), viewer);
        return Page.of(
                found,
                limit,
                attempt -> attempt.result(names.getOrDefault(attempt.id().playerId(), "")),
                attempt -> attempt.id().playerId() + "-" + attempt.id().round());
    }

    /** Two queries rather than one with "or", so that both databases start a page with an index lookup. */
    private List<Attempt> after(Attempt.Key last, int count) {
        List<Attempt> found = new ArrayList<>(
                attempts.laterRounds(last.challengeId(), last.playerId(), last.round(), Limit.of(count)));
        if (found.size() < count) {
            found.addAll(attempts.laterPlayers(last.challengeId(), last.playerId(), Limit.of(count - found.size())));
        }
        return found;
    }
}
