package parlour.platform.view;

import static java.util.stream.Collectors.joining;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.problem.Require;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;

/** One stretch of a long list. It comes as text where its items are {@link Printable}. */
public record Page<T>(
        List<T> items,

        @Schema(description = "Send it as `cursor` for the next page. Null on the last page.") @Nullable String nextCursor)
        implements Printable {

    /** Takes up to one row more than the limit, which shows whether a next page exists. */
    public static <R, T> Page<T> of(List<R> rows, int limit, Function<R, T> view, Function<R, String> cursor) {
        List<T> items = rows.stream().limit(limit).map(view).toList();
        return new Page<>(items, rows.size() > limit ? cursor.apply(rows.get(limit - 1)) : null);
    }

    /**
     * The items of every page. The first is fetched at once, so that a refusal comes before any of an answer is out.
     *
     * @param fetch gives the page after a cursor, or the first for null
     */
    public static <T> Stream<T> all(Function<@Nullable String, Page<T>> fetch) {
        return Stream.iterate(
                        Optional.of(fetch.apply(null)),
                        Optional::isPresent,
                        page -> page.map(Page::nextCursor).map(fetch))
                .flatMap(page -> page.orElseThrow().items().stream());
    }

    public <R> Page<R> map(Function<T, R> change) {
        return new Page<>(items.stream().map(change).toList(), nextCursor);
    }

    public static int checkLimit(int limit, int max) {
        return Require.between("limit", limit, 1, max);
    }

    public static Refusal badCursor() {
        return Problem.INVALID_REQUEST.because("page.bad-cursor").field("cursor");
    }

    @Override
    public String toText(Phrasebook book) {
        String text = items.isEmpty()
                ? book.say("page.empty")
                : items.stream()
                        .map(item -> ((Printable) item).toText(book).stripTrailing())
                        .collect(joining("\n\n----\n\n"));
        return nextCursor == null
                ? text
                : text + "\n\n" + book.say(Sentence.of("page.more").with("cursor", nextCursor));
    }
}
