package parlour.platform.view;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.platform.text.Phrasebook;

/** A {@link Page} that also says how long the whole list is. */
public record CountedPage<T>(
        List<T> items,

        @Schema(description = "Send it as `cursor` for the next page. Null on the last page.") @Nullable String nextCursor,

        @Schema(description = "How many there are on all pages.")
        long total)
        implements Printable {

    public static <T> CountedPage<T> of(Page<T> page, long total) {
        return new CountedPage<>(page.items(), page.nextCursor(), total);
    }

    @Override
    public String toText(Phrasebook book) {
        return new Page<>(items, nextCursor).toText(book);
    }
}
