package parlour.words.paste;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Quote;
import parlour.platform.text.Sentence;
import parlour.platform.view.Lines;
import parlour.rules.SecretEntry;
import parlour.rules.kind.SecretList;

/**
 * What a pasted text comes to. Every line that is not blank is among the entries or the skipped lines, and whatever was
 * done to a line is among the changes.
 */
public record PastedList(List<Item> items, List<Skipped> skipped, List<Change> changes, Layout layout, int columns) {
    /** XML, a web page, JSON or rich text. A flashcard may begin with a tag too, but with one for a part of a line. */
    private static final Pattern DOCUMENT = Pattern.compile(
            "(?i)\\s*+(?:<(?!(?:[abiup]|em|strong|span|font|div|br|img|su[bp]|ruby)\\b)[?!a-z]|\\{\\\\rtf|[\\[{]\\s*+[\"{])");

    /** The lines with which Anki and Excel say how their files are laid out. */
    private static final Pattern OWN_SEPARATOR = Pattern.compile("(?m)^(?:#separator:|sep=)(.{1,10})$");

    private static final Pattern OWN_COLUMN = Pattern.compile("(?m)^#\\w++ column:(\\d{1,2})$");

    /** An entry, and the line that it stands on. */
    public record Item(int line, SecretEntry entry) {
        /** Names the line if the reader cannot play its entry. */
        public <T> T read(String field, Function<SecretEntry, T> reader) {
            return SecretList.read(field, line, entry.secret(), () -> reader.apply(entry));
        }
    }

    @Schema(name = "SkippedLine")
    public record Skipped(
            @Schema(description = "Counted from 1.") int line,
            String text,
            Sentence why,

            @Schema(description = "It is an entry that cannot be played, so a list is refused until it is mended.")
            boolean fault) {

        /** A paragraph to follow other text, or nothing. */
        public static String toText(List<Skipped> lines, Phrasebook book) {
            return lines.isEmpty()
                    ? ""
                    : lines.stream().map(line -> book.say(line.sentence())).collect(joining("\n", "\n\n", ""));
        }

        private Sentence sentence() {
            return Sentence.of("skipped.line")
                    .with("line", line)
                    .with("text", Quote.of(text))
                    .then(why);
        }
    }

    @Schema(name = "ListChange")
    public record Change(Sentence what, List<Integer> lines) {}

    /** Reads the shape first, as far as the layout leaves it open, and then each cell. Throws {@link Refusal}. */
    public static PastedList read(Lines lines, @Nullable Layout layout) {
        Layout given = requireNonNullElse(layout, Layout.UNKNOWN).checked();
        String text =
                lines.entries().stream().map(line -> line.isBlank() ? "" : line).collect(joining("\n"));
        if (DOCUMENT.matcher(text).lookingAt()) {
            throw Problem.INVALID_REQUEST.because("paste.not-a-list").field("list");
        }
        String sign = given.separator() != null
                ? given.separator()
                : declared(OWN_SEPARATOR, text).map(Layout::spelled).findFirst().orElse(null);
        Separator separator = sign == null ? null : Separator.of(sign);
        List<Row> whole = List.of(new Row(1, text, text, false));
        String between = requireNonNullElseGet(given.rowSeparator(), () -> RowSeparator.betweenLines(whole));

        var notes = new ReadingNotes();
        List<Row> rows = Row.cut(whole, between.contains("\n") ? between : "\n");
        rows.stream().filter(row -> row.text().contains("\n")).forEach(row -> notes.note(row, "change.joined"));
        rows = Markers.strip(Headings.drop(rows, notes), notes);
        if (given.rowSeparator() == null && between.equals("\n")) {
            between = RowSeparator.withinLines(rows, separator);
        }
        if (!between.contains("\n")) {
            rows = RowSeparator.split(rows, between, separator, notes);
        }
        Set<Integer> unwanted = declared(OWN_COLUMN, text).map(Integer::valueOf).collect(toSet());
        return new Table(rows, separator, given, unwanted, notes).read(between);
    }

    /** About how many entries a text has, before it is read. */
    public static int size(Lines text) {
        return text.entries().stream().mapToInt(line -> 1 + line.length() / 20).sum();
    }

    /** Entries that are to be taken as they stand, except that no clue gives its word away. */
    public static PastedList literal(List<SecretEntry> entries) {
        List<Item> items = IntStream.range(0, entries.size())
                .mapToObj(i -> new Item(i + 1, blanked(entries.get(i))))
                .filter(item -> !item.entry().secret().isEmpty() || item.entry().clue() != null)
                .toList();
        return new PastedList(items, List.of(), List.of(), Layout.UNKNOWN, 2);
    }

    private static SecretEntry blanked(SecretEntry entry) {
        String clue = entry.clue();
        return clue == null ? entry : new SecretEntry(entry.secret(), Cell.blanked(clue, entry.secret()));
    }

    private static Stream<String> declared(Pattern setting, String text) {
        return setting.matcher(text).results().map(found -> found.group(1));
    }
}
