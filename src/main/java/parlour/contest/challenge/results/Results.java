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
import parlour.contest.challenge.playing.Attempt;
import parlour.contest.challenge.playing.Attempts;
import parlour.contest.challenge.playing.Result;
import parlour.contest.challenge.playing.RoundReviewer;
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

    private final SecretAccess secrets;
    private final RoundReviewer reviewer;
    private final Attempts attempts;
    private final Players players;
    private final LargeWork largeWork;

    Results(
            SecretAccess secrets,
            RoundReviewer reviewer,
            @Lazy Attempts attempts,
            Players players,
            LargeWork largeWork) {
        this.secrets = secrets;
        this.reviewer = reviewer;
        this.attempts = attempts;
        this.players = players;
        this.largeWork = largeWork;
    }

    public ResultPage page(GameKind<?, ?, ?> kind, String id, Player creator, int limit, @Nullable String cursor) {
        Challenge challenge = secrets.revealedTo(creator, kind, id);
        Page<Attempt> page = attempts(challenge, limit, cursor);
        boolean unmarked = reviewer.begin(kind, challenge.id(), creator)
                || page.items().stream().anyMatch(Attempt::awaitsReview);
        return new ResultPage(named(page, creator).items(), page.nextCursor(), unmarked);
    }

    /** Only one page of them is in memory at a time, and each waits until it is marked. */
    public Stream<Result> all(GameKind<?, ?, ?> kind, String id, Player creator) {
        Challenge challenge = secrets.revealedTo(creator, kind, id);
        return Page.all(cursor -> named(marked(kind, challenge, cursor), creator));
    }

    private Page<Attempt> marked(GameKind<?, ?, ?> kind, Challenge challenge, @Nullable String cursor) {
        Page<Attempt> page = attempts(challenge, MAX_PAGE, cursor);
        List<Attempt> unmarked =
                page.items().stream().filter(Attempt::awaitsReview).toList();
        if (unmarked.isEmpty()) {
            return page;
        }
        reviewer.await(kind, unmarked);
        return attempts(challenge, MAX_PAGE, cursor);
    }

    private Page<Result> named(Page<Attempt> page, Player viewer) {
        Map<Long, String> names = players.namesOf(
                page.items().stream().map(attempt -> attempt.id().playerId()).collect(Collectors.toSet()), viewer);
        return page.map(
                attempt -> attempt.result(names.getOrDefault(attempt.id().playerId(), "")));
    }

    private Page<Attempt> attempts(Challenge challenge, int limit, @Nullable String cursor) {
        Matcher after = CURSOR.matcher(cursor == null ? "0-0" : cursor);
        if (!after.matches()) {
            throw Page.badCursor();
        }
        var last = new Attempt.Key(challenge.id(), Long.parseLong(after.group(1)), Integer.parseInt(after.group(2)));
        List<Attempt> found =
                largeWork.upTo(challenge.id(), Page.checkLimit(limit, MAX_PAGE) + 1, count -> after(last, count));

        return Page.of(
                found,
                limit,
                attempt -> attempt,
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
