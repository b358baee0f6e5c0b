package parlour.words.paste;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import parlour.platform.text.Sentence;

/** Collects what was left out of a list and what was changed in it. */
final class ReadingNotes {
    private final List<PastedList.Skipped> skipped = new ArrayList<>();
    private final Map<String, Set<Integer>> changes = new LinkedHashMap<>();

    void skip(Line line, String whyKey) {
        skip(line, line.pasted(), whyKey);
    }

    void skip(Line line, String part, String whyKey) {
        skipped.add(new PastedList.Skipped(line.number(), part.strip(), Sentence.of(whyKey), false));
    }

    void note(Line line, String what) {
        note(line.number(), what);
    }

    void note(int line, String what) {
        changes.computeIfAbsent(what, first -> new TreeSet<>()).add(line);
    }

    /** The line with its new text, noted if that differs. */
    Line change(Line line, String text, String what) {
        if (!text.equals(line.text())) {
            note(line, what);
        }
        return line.with(text);
    }

    List<PastedList.Skipped> skipped() {
        return skipped.stream()
                .sorted(Comparator.comparingInt(PastedList.Skipped::line))
                .toList();
    }

    List<PastedList.Change> changes() {
        return changes.entrySet().stream()
                .map(change -> new PastedList.Change(change.getKey(), List.copyOf(change.getValue())))
                .toList();
    }
}
