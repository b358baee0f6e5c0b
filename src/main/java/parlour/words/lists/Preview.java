package parlour.words.lists;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import parlour.platform.problem.Refusal;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;
import parlour.platform.view.TextTable;
import parlour.words.letters.Alphabet;
import parlour.words.paste.Layout;
import parlour.words.paste.PastedList;

@Schema(name = "ListPreview")
public record Preview(
        @Schema(description = "As they will be played.") List<ListEntry> entries,

        @Schema(description = "The lines, or parts of lines, that are no entry.")
        List<PastedList.Skipped> skipped,

        @Schema(description = "What was done to the other lines.")
        List<PastedList.Change> changes,

        @Schema(description = "The one that was used. Change a part and send it, to have the list read otherwise.")
        Layout layout,

        @Schema(description = "How many columns the rows have.")
        int columns)
        implements Printable {

    static Preview of(PastedList read, Alphabet alphabet) {
        List<ListEntry> entries = new ArrayList<>();
        List<PastedList.Skipped> skipped = new ArrayList<>(read.skipped());
        for (PastedList.Item item : read.items()) {
            try {
                entries.add(ListEntry.playable(item.entry(), alphabet));
            } catch (Refusal e) {
                skipped.add(new PastedList.Skipped(item.line(), item.entry().secret(), e.detail(), true));
            }
        }
        skipped.sort(Comparator.comparingInt(PastedList.Skipped::line));
        return new Preview(entries, skipped, read.changes(), read.layout(), read.columns());
    }

    static String toText(List<ListEntry> entries, Phrasebook book) {
        var table = new TextTable(book.say("column.word"), book.say("board.column-clue"));
        entries.forEach(entry -> table.row(entry.toSecret().secret(), requireNonNullElse(entry.clue(), "")));
        return table.toString().stripTrailing();
    }

    @Override
    public String toText(Phrasebook book) {
        return toText(entries, book)
                + PastedList.Skipped.toText(skipped, book)
                + changes.stream().map(change -> "\n" + book.say(change.what())).collect(joining("", "\n", ""));
    }
}
