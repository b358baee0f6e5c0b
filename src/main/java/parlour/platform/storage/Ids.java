package parlour.platform.storage;

import java.security.SecureRandom;
import java.time.Instant;
import java.time.temporal.ChronoField;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Version 7 UUIDs (RFC 9562): the time to a quarter of a microsecond, then 62 secure random bits. Sorting by time
 * keeps the games in play on a few pages of the index, and makes an id its own cursor.
 */
public final class Ids {

    private static final long VERSION = 0x7000;
    private static final long VARIANT = Long.MIN_VALUE;

    private static final SecureRandom RANDOM = new SecureRandom();

    private Ids() {}

    public static UUID next(Instant now) {
        return new UUID(timeBits(now), VARIANT | (RANDOM.nextLong() >>> 2));
    }

    /** Lower than every id made at this time or later. */
    public static UUID floor(Instant time) {
        return new UUID(timeBits(time), 0);
    }

    /** When an id was made, to the millisecond. */
    public static Instant timeOf(UUID id) {
        return Instant.ofEpochMilli(id.getMostSignificantBits() >>> 16);
    }

    /** Where a page of the newest things goes on: at its cursor, or without one above every id. */
    public static Optional<UUID> before(@Nullable String cursor) {
        return cursor == null ? Optional.of(new UUID(Long.MAX_VALUE, 0)) : parse(cursor);
    }

    /** An id may come at the end of its path or link, as a board prints it. */
    public static Optional<UUID> parse(String text) {
        try {
            return Optional.of(
                    UUID.fromString(text.substring(text.lastIndexOf('/') + 1).strip()));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static long timeBits(Instant time) {
        long partOfMilli = time.get(ChronoField.NANO_OF_SECOND) % 1_000_000 * 4096L / 1_000_000;
        return (time.toEpochMilli() << 16) | VERSION | partOfMilli;
    }
}
