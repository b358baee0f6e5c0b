package parlour.contest.challenge.results;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import parlour.contest.challenge.Challenge;
import parlour.contest.challenge.ChallengeStore;
import parlour.contest.challenge.playing.Entries;
import parlour.contest.challenge.playing.Handle;
import parlour.contest.challenge.playing.Mark;
import parlour.people.account.Player;
import parlour.people.account.Players;
import parlour.platform.view.Page;
import parlour.platform.work.LargeWork;
import parlour.rules.Puzzle;
import parlour.rules.kind.GameKind;

/** Shows a challenge's creator what was hard, and for whom. Both views read one row for each player. */
@Service
public class Overviews {
    private static final int MAX_PAGE = 1000;

    /** So a page of the longest challenge has 100 players. */
    private static final int MAX_MARKS_IN_PAGE = 1_000_000;

    public enum Order {
        ROUND,
        HARDEST
    }

    /** Only one page of its rows is in memory at a time. */
    public record Grid(List<String> secrets, Stream<GridRow> rows) {}

    private final ChallengeStore store;
    private final SecretAccess secrets;
    private final Entries entries;
    private final Players players;
    private final LargeWork largeWork;

    Overviews(ChallengeStore store, SecretAccess secrets, @Lazy Entries entries, Players players, LargeWork largeWork) {
        this.store = store;
        this.secrets = secrets;
        this.entries = entries;
        this.players = players;
        this.largeWork = largeWork;
    }

    public List<RoundResult> rounds(GameKind<?, ?, ?> kind, String id, Player creator, Order order) {
        Challenge challenge = secrets.revealedTo(creator, kind, id);
        return rounds(challenge, puzzles(kind, challenge), order);
    }

    /** The puzzles of the rounds that anyone lost or gave up, hardest first. */
    public <P extends Puzzle> List<P> missed(GameKind<?, P, ?> kind, String id, Player creator) {
        Challenge challenge = secrets.revealedTo(creator, kind, id);
        List<P> puzzles = puzzles(kind, challenge);
        return rounds(challenge, puzzles, Order.HARDEST).stream()
                .filter(round -> round.won() < round.played())
                .map(round -> puzzles.get(round.round() - 1))
                .toList();
    }

    private List<RoundResult> rounds(Challenge challenge, List<? extends Puzzle> puzzles, Order order) {
        int[] played = new int[challenge.rounds()];
        int[] won = new int[played.length];
        int[] gaveUp = new int[played.length];
        Page.all(cursor -> marks(challenge, MAX_PAGE, cursor)).forEach(entry -> {
            for (int i = 0; i < entry.marks().length(); i++) {
                Mark mark = Mark.of(entry.marks().charAt(i));
                played[i] += mark == Mark.PLAYING ? 0 : 1;
                won[i] += mark == Mark.WON ? 1 : 0;
                gaveUp[i] += mark == Mark.GAVE_UP ? 1 : 0;
            }
        });

        Stream<RoundResult> results = IntStream.range(0, played.length)
                .mapToObj(i -> new RoundResult(
                        i + 1, puzzles.get(i).secret(), puzzles.get(i).clue(), played[i], won[i], gaveUp[i]));
        return (order == Order.HARDEST ? results.sorted(RoundResult.HARDEST_FIRST) : results).toList();
    }

    public Page<GridRow> gridPage(
            GameKind<?, ?, ?> kind, String id, Player creator, int limit, @Nullable String cursor) {
        return named(marks(store.own(kind, id, creator), limit, cursor), creator);
    }

    public Grid grid(GameKind<?, ?, ?> kind, String id, Player creator) {
        Challenge challenge = secrets.revealedTo(creator, kind, id);
        return new Grid(
                puzzles(kind, challenge).stream().map(Puzzle::secret).toList(),
                Page.all(cursor -> named(marks(challenge, MAX_PAGE, cursor), creator)));
    }

    private <P extends Puzzle> List<P> puzzles(GameKind<?, P, ?> kind, Challenge challenge) {
        return largeWork.run(
                challenge.rounds(), () -> store.puzzles(kind, challenge).toList());
    }

    private Page<Entries.Marked> marks(Challenge challenge, int limit, @Nullable String cursor) {
        int size = Math.min(Page.checkLimit(limit, MAX_PAGE), MAX_MARKS_IN_PAGE / challenge.rounds());
        long after = cursor == null ? 0 : Handle.playerOf("~" + cursor).orElseThrow(Page::badCursor);
        List<Entries.Marked> found =
                largeWork.upTo(challenge.id(), size + 1, count -> marksAfter(challenge, after, Limit.of(count)));
        return Page.of(found, size, entry -> entry, last -> Long.toString(last.playerId()));
    }

    /** A group's challenge has a row for every member. */
    private List<Entries.Marked> marksAfter(Challenge challenge, long after, Limit limit) {
        UUID group = challenge.groupId();
        List<Entries.Marked> absent =
                group == null ? List.of() : entries.absentAfter(challenge.id(), group, after, limit);
        // Someone who begins between the two queries is found by both.
        var rows = new TreeMap<Long, Entries.Marked>();
        Stream.concat(absent.stream(), entries.marksAfter(challenge.id(), after, limit).stream())
                .forEach(row -> rows.put(row.playerId(), row));
        return rows.values().stream().limit(limit.max()).toList();
    }

    private Page<GridRow> named(Page<Entries.Marked> page, Player viewer) {
        Map<Long, String> names = players.namesOf(
                page.items().stream().map(Entries.Marked::playerId).toList(), viewer);
        return page.map(entry -> GridRow.of(entry, names.getOrDefault(entry.playerId(), "")));
    }
}
