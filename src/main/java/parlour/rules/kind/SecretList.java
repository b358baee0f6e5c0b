package parlour.rules.kind;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.text.Quote;

/** The checks on a caller's list of secrets, whose faults are named by position. */
public final class SecretList {

    public static final int MAX_ENTRIES = 10_000;

    private SecretList() {}

    public static void checkSize(String field, int size) {
        if (size < 1 || size > MAX_ENTRIES) {
            throw Problem.INVALID_REQUEST.because(
                    "'%s' must have 1 to %s entries, not %s.".formatted(field, MAX_ENTRIES, size));
        }
    }

    public static <T> T read(List<String> entries, int index, Function<String, T> reader) {
        return read(index + 1, entries.get(index), () -> reader.apply(entries.get(index)));
    }

    /** The position is counted from 1, and in a pasted list is the entry's line. */
    public static <T> T read(int position, String entry, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (Refusal e) {
            throw Problem.INVALID_REQUEST.because("Entry %s of the list, %s, cannot be played. %s"
                    .formatted(position, Quote.of(entry), e.getMessage()));
        }
    }
}
