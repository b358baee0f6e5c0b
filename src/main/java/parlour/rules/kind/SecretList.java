package parlour.rules.kind;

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
            throw Problem.INVALID_REQUEST
                    .because("secrets.wrong-count")
                    .field(field)
                    .with("max", MAX_ENTRIES)
                    .with("count", size);
        }
    }

    /** The position is counted from 1, and in a pasted list is the entry's line. */
    public static <T> T read(String field, int position, String entry, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (Refusal fault) {
            throw Problem.INVALID_REQUEST
                    .because("secrets.unplayable")
                    .field(field)
                    .with("position", position)
                    .with("entry", Quote.of(entry))
                    .causedBy(fault);
        }
    }
}
