package parlour.words.paste;

import static java.util.stream.Collectors.joining;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import parlour.platform.problem.Refusal;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Quote;
import parlour.platform.text.Sentence;
import parlour.platform.view.Lines;
import parlour.platform.view.Printable;
import parlour.rules.SecretEntry;
import parlour.rules.kind.SecretList;

/**
 * What a pasted text comes to. Every line that is not blank is among the entries or the skipped lines, and whatever was
 * done to a line is among the changes.
 */
public record PastedList(List<Item> items, List<Skipped> skipped, List<Change> changes) {
    /** An entry, and the line that it stands on. */
    public record Item(int line, SecretEntry entry) {
        /** Names the line if the reader cannot play its entry. */
        public <T> T read(String field, Function<SecretEntry, T> reader) {
            return SecretList.read(field, line, entry.secret(), () -> reader.apply(entry));
        }

        // TRANSITION: name the field.
        public <T> T read(Function<SecretEntry, T> reader) {
            return read("list", reader);
        }
    }

    @Schema(name = "SkippedLine")
    public record Skipped(
            @Schema(description = "Counted from 1.") int line,
            String text,
            Sentence why,

            @Schema(description = "It is an entry that cannot be played, so a list is refused until it is mended.")
            boolean fault) {
        // TRANSITION: give a sentence.
        public Skipped(int line, String text, String why, boolean fault) {
            this(line, text, Sentence.of(why), fault);
        }

        // TRANSITION: give the book.
        public static String toText(List<Skipped> lines) {
            return toText(lines, Phrasebook.english());
        }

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
    public record Change(String what, List<Integer> lines) implements Printable {

        @Override
        public String toText(Phrasebook book) {
            return what;
        }
    }

    /** Throws {@link Refusal} if it has too many entries. */
    public static PastedList read(Lines text) {
        var notes = new ReadingNotes();
        List<Line> lines = Markup.strip(Line.allOf(text, notes), notes);
        lines = Markers.strip(Headings.drop(lines, notes), notes);
        List<Item> items = Columns.read(RunOn.split(lines, notes), notes);
        if (!items.isEmpty()) {
            SecretList.checkSize("list", items.size());
        }
        return new PastedList(items, notes.skipped(), notes.changes());
    }

    /** About how many entries a text has, before it is read. */
    public static int size(Lines text) {
        return text.entries().stream().mapToInt(line -> 1 + line.length() / 20).sum();
    }

    /** Entries that are to be taken as they stand. */
    public static PastedList literal(List<SecretEntry> entries) {
        List<Item> items = IntStream.range(0, entries.size())
                .mapToObj(i -> new Item(i + 1, entries.get(i)))
                .filter(item -> !item.entry().secret().isEmpty() || item.entry().clue() != null)
                .toList();
        return new PastedList(items, List.of(), List.of());
    }
}
