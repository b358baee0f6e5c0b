package parlour.words.lists;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;
import parlour.words.paste.PastedList;

@Schema(name = "SavedList")
public record ListView(
        @JsonUnwrapped ListSummary summary,
        List<ListEntry> entries,

        @Schema(description = "The lines of `list` that became no entry, in the answer to the request that sent it.")
        List<PastedList.Skipped> skipped)
        implements Printable {

    @Override
    public String toText(Phrasebook book) {
        return summary.toText(book) + "\n\n" + Preview.toText(entries, book) + PastedList.Skipped.toText(skipped, book);
    }
}
