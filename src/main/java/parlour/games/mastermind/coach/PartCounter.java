package parlour.games.mastermind.coach;

/**
 * Counts the parts that every guess makes of a set, several guesses to a long. The set's rows of the {@link ClueTable}
 * are ORed, in loops that the JIT vectorises, and then the bits of each guess's lane are counted.
 */
final class PartCounter {

    private static final long BYTE_ONES = 0x0101010101010101L;

    private final Budget budget;
    private final ClueTable table;
    private final long[] counts;
    private final int laneBits;
    private final long laneOnes;
    private final long laneTops;

    PartCounter(ClueTable table, Budget budget) {
        this.budget = budget;
        this.table = table;
        laneBits = table.laneBits();
        laneOnes = Long.divideUnsigned(-1L, -1L >>> (Long.SIZE - laneBits));
        laneTops = laneOnes << (laneBits - 1);
        counts = new long[table.row(0).length];
    }

    void count(int[] set) {
        budget.spend((set.length + 10L) * counts.length / 3);
        System.arraycopy(table.row(set[0]), 0, counts, 0, counts.length);
        int last = set.length - 1;
        for (int i = 1; i <= last; i += 3) {
            merge(
                    counts,
                    table.row(set[i]),
                    table.row(set[Math.min(i + 1, last)]),
                    table.row(set[Math.min(i + 2, last)]));
        }
        countBitsOfBytes(counts);
        addBytesOfLanes(counts);
        if (table.guesses().packing().board().hardMode()) {
            keepOnly(set);
        }
    }

    /** In hard mode only the set's own codes may be guessed. Any other then counts no parts, so no search tries it. */
    private void keepOnly(int[] guesses) {
        var kept = new long[counts.length];
        for (int guess : guesses) {
            int bit = guess * laneBits;
            kept[bit / Long.SIZE] |= counts[bit / Long.SIZE] & (0xffL << bit);
        }
        System.arraycopy(kept, 0, counts, 0, counts.length);
    }

    private static void merge(long[] into, long[] first, long[] second, long[] third) {
        for (int i = 0; i < into.length; i++) {
            into[i] |= first[i] | second[i] | third[i];
        }
    }

    private static void countBitsOfBytes(long[] words) {
        for (int i = 0; i < words.length; i++) {
            long pairs = words[i] - ((words[i] >>> 1) & (0x55 * BYTE_ONES));
            long nibbles = (pairs & (0x33 * BYTE_ONES)) + ((pairs >>> 2) & (0x33 * BYTE_ONES));
            words[i] = (nibbles + (nibbles >>> 4)) & (0x0f * BYTE_ONES);
        }
    }

    private void addBytesOfLanes(long[] words) {
        long lowBytes = 0xff * laneOnes;
        long spread = BYTE_ONES >>> (Long.SIZE - laneBits);
        int shift = laneBits - Byte.SIZE;
        for (int i = 0; i < words.length; i++) {
            words[i] = ((words[i] * spread) >>> shift) & lowBytes;
        }
    }

    /** The parts of one guess, which is then left out until the next count. */
    int take(int guess) {
        int bit = guess * laneBits;
        long parts = (counts[bit / Long.SIZE] >>> bit) & 0xff;
        counts[bit / Long.SIZE] -= parts << bit;
        return (int) parts;
    }

    /** The most parts of any guess, or the given number if that is more. */
    int most(int atLeast) {
        int most = atLeast;
        long lift = lift(most + 1);
        for (long word : counts) {
            while (((word + lift) & laneTops) != 0) {
                most++;
                lift -= laneOnes;
            }
        }
        return most;
    }

    /** Fills in the guesses with at least this many parts, and says how many there are. */
    int findWithAtLeast(int parts, int[] guesses) {
        long lift = lift(parts);
        int laneShift = Integer.numberOfTrailingZeros(laneBits);
        int found = 0;
        for (int word = 0; word < counts.length; word++) {
            for (long hits = (counts[word] + lift) & laneTops; hits != 0; hits &= hits - 1) {
                guesses[found++] = (word * Long.SIZE + Long.numberOfTrailingZeros(hits)) >>> laneShift;
            }
        }
        return found;
    }

    /** Added to a word, this sets the top bit of each lane that has at least this many parts. */
    private long lift(int parts) {
        return laneTops - laneOnes * parts;
    }
}
