package parlour.words.paste;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Require;
import parlour.rules.SecretEntry;
import parlour.rules.kind.SecretList;

/** A list's rows, cut into columns, of which one has the words and another may have the clues. */
final class Table {
    /** What only numbers a row, or says which unit it belongs to. */
    private static final Pattern COUNTER =
            Pattern.compile("\\d{1,5}\\.?|" + Headings.DATED + ".*", Headings.DATED.flags());

    private static final Pattern ASIDE = Pattern.compile("\\(?" + Cell.GRAMMAR + "\\)?|" + Cell.PHONETICS);

    /** A header may have this many rows of title above it. */
    private static final int MAX_TITLES = 3;

    private static final int MAX_COLUMNS = 50;

    private record Cells(Row row, List<String> all) {
        /** Counted from 1. */
        String in(int column) {
            return column > 0 && column <= all.size() ? all.get(column - 1) : "";
        }

        IntStream filled() {
            return IntStream.rangeClosed(1, all.size())
                    .filter(column -> !all.get(column - 1).isBlank());
        }
    }

    private final ReadingNotes notes;
    private final Separator separator;
    private final List<Cells> body;
    private final int columns;
    private final List<Integer> counters;
    private final int word;
    private final int clue;

    /** @param unwanted the columns that the text itself says hold neither words nor clues */
    Table(List<Row> rows, @Nullable Separator known, Layout given, Set<Integer> unwanted, ReadingNotes notes) {
        this.notes = notes;
        // A header shows the separator even where few rows have a clue, or a space follows each comma.
        int titles = (int) rows.stream()
                .limit(MAX_TITLES + 1)
                .takeWhile(row -> !row.hasClue() && !row.text().contains(","))
                .count();
        String first =
                titles <= MAX_TITLES && titles < rows.size() ? rows.get(titles).text() : "";
        Separator own = known != null ? known : Separator.firstIn(first.replace(", ", ","));
        Optional<List<Integer>> named = Headings.ofHeader(own.cells(first, MAX_COLUMNS));
        int start = named.isPresent() ? titles + 1 : 0;
        for (int i = 0; i < start; i++) {
            notes.skip(rows.get(i), i < titles ? "skipped.heading" : "skipped.column-names");
        }
        separator = named.isPresent() || known != null ? own : Separator.sharedBy(rows);
        // A second dash or colon is part of a clue, unless every row has one.
        boolean allHaveThree =
                rows.stream().allMatch(row -> separator.cells(row.text(), 3).size() == 3);
        int most = allHaveThree || !separator.typed() ? MAX_COLUMNS : 2;
        List<Cells> all = rows.stream()
                .map(row -> new Cells(row, separator.cells(row.text(), most)))
                .toList();
        columns = all.stream().flatMapToInt(Cells::filled).max().orElse(1);
        body = all.subList(start, all.size());
        List<Integer> filled = body.stream()
                .flatMapToInt(Cells::filled)
                .distinct()
                .sorted()
                .boxed()
                .toList();
        List<Integer> leading =
                filled.stream().takeWhile(column -> holdsOnly(COUNTER, column)).toList();
        counters = leading.equals(filled) ? List.of() : leading;
        List<Integer> likely = new ArrayList<>(named.orElse(List.of()));
        filled.stream()
                .skip(counters.size())
                .filter(column -> !holdsOnly(ASIDE, column))
                .forEach(likely::add);
        likely.removeAll(unwanted);
        word = Require.between("wordColumn", choose(given.wordColumn(), likely, given.clueColumn(), 1), 1, columns);
        clue = Require.between("clueColumn", choose(given.clueColumn(), likely, word, 0), 0, columns);
    }

    PastedList read(String rowSeparator) {
        List<PastedList.Item> items =
                body.stream().flatMap(cells -> item(cells).stream()).toList();
        if (!items.isEmpty()) {
            SecretList.checkSize("list", items.size());
        }
        var layout = new Layout(separator.sign(), rowSeparator, word, clue);
        return new PastedList(items, notes.skipped(), notes.changes(), layout, columns);
    }

    private Optional<PastedList.Item> item(Cells cells) {
        Row row = cells.row();
        if (!cells.in(word).equals(Cell.spaced(row.text()))) {
            notes.note(row, "change.columns");
        }
        String secret = notes.clean(row, cells.in(word), Cell::plain, "change.markup");
        secret = notes.clean(row, secret, Cell::withoutAsides, "change.asides");
        if (secret.isEmpty()) {
            notes.skip(row, "skipped.no-word");
            return Optional.empty();
        }
        String own = secret;
        String hint = notes.clean(row, cells.in(clue), Cell::plain, "change.markup");
        hint = notes.clean(row, hint, text -> Cell.blanked(text, own), "change.blanked");
        String rest = cells.filled()
                .filter(column -> column != word && column != clue && !counters.contains(column))
                .mapToObj(cells::in)
                .collect(joining(", "));
        if (!rest.isEmpty()) {
            notes.skip(row, rest, "skipped.more-columns");
        }
        return Optional.of(new PastedList.Item(row.line(), new SecretEntry(secret, hint.isEmpty() ? null : hint)));
    }

    /** A row of one cell may be a heading, and so does not count. */
    private boolean holdsOnly(Pattern kind, int column) {
        List<String> cells = body.stream()
                .filter(row -> row.filled().count() > 1)
                .map(row -> row.in(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
        return !cells.isEmpty() && cells.stream().allMatch(kind.asMatchPredicate());
    }

    private static int choose(@Nullable Integer given, List<Integer> likely, @Nullable Integer taken, int otherwise) {
        return given != null
                ? given
                : likely.stream()
                        .filter(column -> !column.equals(taken))
                        .findFirst()
                        .orElse(otherwise);
    }
}
