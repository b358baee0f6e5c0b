package parlour.words.paste;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Require;
import parlour.rules.SecretEntry;
import parlour.rules.kind.SecretList;

/** A list's rows, cut into columns, of which one has the words and another may have the clues. */
final class Table {
    /** What only numbers a row, or says which unit it belongs to. */
    private static final Pattern COUNTER =
            Pattern.compile("\\d{1,5}\\.?|" + Headings.DATED + ".*", Headings.DATED.flags());

    private static final Pattern GRAMMAR = Pattern.compile(Cell.GRAMMAR + "|noun|verb|adjective|adverb");

    /** A header may have this many rows of title above it. */
    private static final int MAX_TITLES = 3;

    private record Cells(Row row, List<String> all) {
        /** Counted from 1. */
        String in(int column) {
            return column > 0 && column <= all.size() ? Cell.spaced(all.get(column - 1)) : "";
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
    Table(List<Row> rows, Layout given, Set<Integer> unwanted, ReadingNotes notes) {
        this.notes = notes;
        separator = given.separator() == null ? separatorOf(rows) : Separator.of(given.separator());
        int wanted = Stream.of(2, given.wordColumn(), given.clueColumn())
                .filter(Objects::nonNull)
                .reduce(0, Math::max);
        body = new ArrayList<>(rows.stream()
                .map(row -> new Cells(row, separator.cells(row.text(), wanted)))
                .toList());
        columns = body.stream().flatMapToInt(Cells::filled).max().orElse(1);
        List<Integer> named = dropHeader();
        List<Integer> filled = body.stream()
                .flatMapToInt(Cells::filled)
                .distinct()
                .sorted()
                .boxed()
                .toList();
        List<Integer> leading =
                filled.stream().takeWhile(column -> holdsOnly(COUNTER, column)).toList();
        counters = leading.equals(filled) ? List.of() : leading;
        List<Integer> likely = Stream.concat(
                        named.stream(),
                        filled.stream().skip(counters.size()).filter(column -> !holdsOnly(GRAMMAR, column)))
                .filter(column -> !unwanted.contains(column))
                .toList();
        word = Require.between("wordColumn", choose(given.wordColumn(), likely, given.clueColumn(), 1), 1, columns);
        clue = Require.between("clueColumn", choose(given.clueColumn(), likely, word, 0), 0, columns);
    }

    Layout layout(String rowSeparator) {
        return new Layout(separator.sign(), rowSeparator, word, clue);
    }

    int columns() {
        return columns;
    }

    List<PastedList.Item> items() {
        List<PastedList.Item> items =
                body.stream().flatMap(cells -> item(cells).stream()).toList();
        if (!items.isEmpty()) {
            SecretList.checkSize("list", items.size());
        }
        return items;
    }

    private Optional<PastedList.Item> item(Cells cells) {
        Row row = cells.row();
        if (!cells.in(word).equals(Cell.spaced(row.text()))) {
            notes.note(row, "change.columns");
        }
        String secret = notes.clean(row, cells.in(word), Cell::plain, "change.markup");
        secret = notes.clean(row, secret, Cell::unwrapped, "change.quotes");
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

    /** A header shows the separator even where few rows have a clue, or a space follows each comma. */
    private static Separator separatorOf(List<Row> rows) {
        return rows.stream()
                .limit(MAX_TITLES + 1)
                .flatMap(row -> Stream.of(Separator.firstIn(row.text()).orElse(Separator.COMMA))
                        .filter(own ->
                                Headings.ofHeader(own.cells(row.text(), 2)).isPresent()))
                .findFirst()
                .orElseGet(() -> Separator.sharedBy(rows));
    }

    /** Takes away the titles above the first row of several cells, and that row if it names the columns. */
    private List<Integer> dropHeader() {
        int titles = (int)
                body.stream().takeWhile(cells -> cells.filled().count() < 2).count();
        if (titles > MAX_TITLES || titles == body.size()) {
            return List.of();
        }
        Cells first = body.get(titles);
        Optional<List<Integer>> named = Headings.ofHeader(first.all());
        boolean standsApart = titles == 1
                && body.size() > 2
                && first.row().afterGap()
                && !body.get(2).row().afterGap()
                && !Markers.has(body.getFirst().row().pasted());
        for (int i = 0; i < titles && (named.isPresent() || standsApart); i++) {
            notes.skip(body.removeFirst().row(), "skipped.heading");
        }
        named.ifPresent(_ -> notes.skip(body.removeFirst().row(), "skipped.column-names"));
        return named.orElse(List.of());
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
        return requireNonNullElse(
                given,
                likely.stream()
                        .filter(column -> !column.equals(taken))
                        .findFirst()
                        .orElse(otherwise));
    }
}
