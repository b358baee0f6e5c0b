package parlour.play.game;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;
import parlour.platform.view.TextTable;

/** A game's moves, in order. */
public record MoveList(List<LoggedMove> items) implements Printable {
    @Override
    public String toText(Phrasebook book) {
        var table = new TextTable("#", "Move", "Value", "By", "At");
        for (LoggedMove move : items) {
            table.row(
                    move.number(),
                    move.type().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                    Objects.toString(move.value(), ""),
                    Objects.toString(move.by(), ""),
                    Objects.toString(move.at(), ""));
        }
        return items.isEmpty() ? "No moves yet." : table.toString();
    }
}
