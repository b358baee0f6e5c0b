package parlour.words.paste;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import parlour.rules.SecretEntry;

/** Finds each line's word, and its clue if the list has clues. */
final class Columns {
    private static final Pattern LOOSE_END = Pattern.compile("(?<![,;])[,;]++$");
    private static final Pattern QUOTED = Pattern.compile("^[\"“]([^\"“”]*+)[\"”]$");
    private static final Pattern SPACES = Pattern.compile("\\s++");
    private static final Pattern INDEX = Pattern.compile("\\d{1,5}\\.?");

    /** A header may have this many lines of title above it. */
    private static final int MAX_TITLES = 3;

    private static final int MAX_COLUMNS = 50;

    private Columns() {}

    /** Whether the text has more than one column. */
    static boolean isRow(String text) {
        return Separator.firstIn(text).isPresent();
    }

    /** The same, where commas and semicolons do not count. */
    static boolean hasClue(String text) {
        return Separator.firstIn(text)
                .filter(found -> found != Separator.COMMA && found != Separator.SEMICOLON)
                .isPresent();
    }

    static List<PastedList.Item> read(List<Line> lines, ReadingNotes notes) {
        for (int i = 0; i < Math.min(lines.size(), MAX_TITLES + 1); i++) {
            for (Separator separator : Separator.values()) {
                Optional<Headings.Layout> header =
                        Headings.ofHeader(separator.cells(lines.get(i).text()));
                if (header.isPresent() && lines.subList(0, i).stream().noneMatch(line -> hasCells(separator, line))) {
                    lines.subList(0, i).forEach(title -> notes.skip(title, Headings.WHY));
                    notes.skip(lines.get(i), "skipped.column-names");
                    return table(lines.subList(i + 1, lines.size()), separator, header.get(), notes);
                }
            }
        }
        Optional<Separator> separator = separatorOf(lines);
        if (separator.isEmpty()) {
            return lines.stream()
                    .flatMap(line -> item(line, line.text(), "", notes).stream())
                    .toList();
        }
        List<Line> rows = withoutTitle(lines, separator.get(), notes);
        return table(rows, separator.get(), layoutOf(rows, separator.get()), notes);
    }

    /** A tab is never part of a word. Anything else may be, so it separates only if most lines have it. */
    private static Optional<Separator> separatorOf(List<Line> lines) {
        if (lines.stream().anyMatch(line -> line.text().strip().contains("\t"))) {
            return Optional.of(Separator.TAB);
        }
        Map<Separator, Long> votes = lines.stream()
                .flatMap(line -> Separator.firstIn(line.text()).stream())
                .collect(groupingBy(separator -> separator, counting()));
        return votes.keySet().stream()
                .filter(separator -> 2 * votes.getOrDefault(separator, 0L) > lines.size())
                .findAny();
    }

    private static List<Line> withoutTitle(List<Line> lines, Separator separator, ReadingNotes notes) {
        boolean titled = lines.size() > 2
                && !lines.getFirst().single()
                && !hasCells(separator, lines.getFirst())
                && lines.get(1).afterGap()
                && !lines.get(2).afterGap();
        if (titled) {
            notes.skip(lines.getFirst(), Headings.WHY);
        }
        return titled ? lines.subList(1, lines.size()) : lines;
    }

    /** The first two columns that have anything in them, past one that only counts the rows. */
    private static Headings.Layout layoutOf(List<Line> rows, Separator separator) {
        var filled = new TreeSet<Integer>();
        var beyondNumbers = new TreeSet<Integer>();
        for (Line row : rows) {
            List<String> cells = separator.cells(row.text());
            for (int i = 0; i < Math.min(cells.size(), MAX_COLUMNS); i++) {
                if (!cells.get(i).isEmpty()) {
                    filled.add(i);
                    if (!INDEX.matcher(cells.get(i)).matches()) {
                        beyondNumbers.add(i);
                    }
                }
            }
        }
        int word = beyondNumbers.isEmpty() ? requireNonNullElse(filled.ceiling(0), 0) : beyondNumbers.first();
        return new Headings.Layout(word, requireNonNullElse(filled.higher(word), -1));
    }

    private static List<PastedList.Item> table(
            List<Line> rows, Separator separator, Headings.Layout layout, ReadingNotes notes) {
        List<PastedList.Item> items = new ArrayList<>();
        for (Line row : rows) {
            List<String> cells = new ArrayList<>(separator.cells(row.text()));
            String word = take(cells, layout.word());
            String clue = take(cells, layout.clue());
            if (!spaced(word).equals(spaced(row.text()))) {
                notes.note(row, "A line was read as columns: a word, and its clue if it has one.");
            }
            item(row, word, clue, notes).ifPresent(item -> {
                items.add(item);
                cells.removeIf(String::isEmpty);
                if (!cells.isEmpty()) {
                    notes.skip(row, String.join(", ", cells), "skipped.more-columns");
                }
            });
        }
        return items;
    }

    private static Optional<PastedList.Item> item(Line line, String cell, String clue, ReadingNotes notes) {
        String typed = spaced(cell);
        String word = QUOTED.matcher(LOOSE_END.matcher(typed).replaceFirst("").strip())
                .replaceFirst("$1");
        if (word.isBlank()) {
            notes.skip(line, "skipped.no-word");
            return Optional.empty();
        }
        if (!word.equals(typed)) {
            notes.note(line, "Quotes around a word, or a comma after it, were removed.");
        }
        return Optional.of(new PastedList.Item(
                line.number(), new SecretEntry(word.strip(), clue.isEmpty() ? null : spaced(clue))));
    }

    private static boolean hasCells(Separator separator, Line line) {
        return separator.cells(line.text()).stream()
                        .filter(cell -> !cell.isEmpty())
                        .count()
                > 1;
    }

    /** Leaves an empty cell in its place. */
    private static String take(List<String> cells, int index) {
        return index >= 0 && index < cells.size() ? cells.set(index, "") : "";
    }

    private static String spaced(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }
}
