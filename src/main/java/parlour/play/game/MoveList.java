package parlour.play.game;

import java.util.List;
import java.util.Objects;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.Printable;
import parlour.platform.view.ShownName;
import parlour.platform.view.TextTable;

/** A game's moves, in order. */
public record MoveList(List<LoggedMove> items) implements Printable {
    @Override
    public String toText(Phrasebook book) {
        var table = new TextTable(
                "#", book.say("column.move"), book.say("column.value"), book.say("column.by"), book.say("column.at"));
        for (LoggedMove move : items) {
            table.row(
                    move.number(),
                    book.say(Sentence.of("move.type").with("type", move.type())),
                    Objects.toString(move.value(), ""),
                    ShownName.in(book, Objects.toString(move.by(), "")),
                    Objects.toString(move.at(), ""));
        }
        return items.isEmpty() ? book.say("move.none-yet") : table.toString();
    }
}
