package parlour.contest.challenge.results;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import parlour.contest.challenge.Challenge;
import parlour.contest.challenge.ChallengeStore;
import parlour.contest.challenge.playing.Entries;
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
    private final Entries entries;
    private final Players players;
    private final LargeWork largeWork;

    Overviews(ChallengeStore store, @Lazy Entries entries, Players players, LargeWork largeWork) {
        this.store = store;
        this.entries = entries;
        this.players = players;
        this.largeWork = largeWork;
    }

    public List<RoundResult> rounds(GameKind<?, ?, ?> kind, String id, Player creator, Order order) {
        Challenge challenge = store.own(kind, id, creator);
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
        List<Puzzle> puzzles = puzzles(kind, challenge);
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
        Challenge challenge = store.own(kind, id, creator);
        return new Grid(
                puzzles(kind, challenge).stream().map(Puzzle::secret).toList(),
                Page.all(cursor -> named(marks(challenge, MAX_PAGE, cursor), creator)));
    }

    private List<Puzzle> puzzles(GameKind<?, ?, ?> kind, Challenge challenge) {
        return largeWork.run(
                challenge.rounds(),
                () -> IntStream.rangeClosed(1, challenge.rounds())
                        .<Puzzle>mapToObj(round -> store.puzzle(kind, challenge, round))
                        .toList());
    }

    private Page<Entries.Marked> marks(Challenge challenge, int limit, @Nullable String cursor) {
        int size = Math.min(Page.checkLimit(limit, MAX_PAGE), MAX_MARKS_IN_PAGE / challenge.rounds());
        long after = cursor == null ? 0 : GridRow.playerOf("~" + cursor).orElseThrow(Page::badCursor);
        List<Entries.Marked> found =
                largeWork.upTo(size + 1, count -> entries.marksAfter(challenge.id(), after, Limit.of(count)));
        return Page.of(found, size, entry -> entry, last -> Long.toString(last.playerId()));
    }

    private Page<GridRow> named(Page<Entries.Marked> page, Player viewer) {
        Map<Long, String> names = players.namesOf(
                page.items().stream().map(Entries.Marked::playerId).toList(), viewer);
        return page.map(entry -> GridRow.of(entry, names.getOrDefault(entry.playerId(), "")));
    }
}
