package parlour.rules.kind;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.platform.text.Phrasebook;

/** Lines of a text board, each a label and a value. The values line up, however long a language's labels are. */
public final class LabelledLines {

    private record Line(String label, String value) {}

    private final Phrasebook book;
    private final List<Line> lines = new ArrayList<>();
    private int width;

    public LabelledLines(Phrasebook book) {
        this.book = book;
    }

    /** A label with no value has no line but keeps its room, so that the values stay in place as lines come and go. */
    public LabelledLines line(String labelKey, @Nullable String value) {
        String label = book.say(labelKey);
        width = Math.max(width, label.length());
        if (value != null) {
            lines.add(new Line(label, value));
        }
        return this;
    }

    @Override
    public String toString() {
        return lines.stream()
                .map(line -> line.label() + " ".repeat(width + 1 - line.label().length()) + line.value())
                .collect(joining("\n"));
    }
}
