package parlour.words.paste;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import parlour.platform.text.Sentence;

/** Collects what was left out of a list and what was changed in it, each with the key of its sentence. */
final class ReadingNotes {
    private final List<PastedList.Skipped> skipped = new ArrayList<>();
    private final Map<String, Set<Integer>> changes = new LinkedHashMap<>();

    void skip(Row row, String why) {
        skip(row, row.pasted(), why);
    }

    void skip(Row row, String part, String why) {
        skipped.add(new PastedList.Skipped(row.line(), part.strip(), Sentence.of(why), false));
    }

    void note(Row row, String what) {
        IntStream.range(row.line(), row.line() + (int) row.pasted().lines().count())
                .forEach(changes.computeIfAbsent(what, _ -> new TreeSet<>())::add);
    }

    String clean(Row row, String cell, UnaryOperator<String> cleaning, String what) {
        String cleaned = cleaning.apply(cell);
        if (!cleaned.equals(cell)) {
            note(row, what);
        }
        return cleaned;
    }

    List<PastedList.Skipped> skipped() {
        return skipped.stream()
                .sorted(Comparator.comparingInt(PastedList.Skipped::line))
                .toList();
    }

    List<PastedList.Change> changes() {
        return changes.entrySet().stream()
                .map(change -> new PastedList.Change(Sentence.of(change.getKey()), List.copyOf(change.getValue())))
                .toList();
    }
}
