package parlour.games.mastermind.coach;

/** A reordering of positions with a renaming of colours. Applied to a code and a guess, it leaves their clue alone. */
final class Relabelling {

    private final byte[] cells = new byte[Long.SIZE];
    private long movedCells;

    /** Each array gives where the position or colour of that index goes. */
    Relabelling(CodePacking packing, int[] positions, int[] colors) {
        for (int position = 0; position < positions.length; position++) {
            for (int color = 0; color < colors.length; color++) {
                int from = packing.cell(position, color);
                cells[from] = (byte) packing.cell(positions[position], colors[color]);
                movedCells |= cells[from] == from ? 0 : 1L << from;
            }
        }
    }

    /** Sorts positions and colours by how a set uses them, which turns most relabellings of it into one set. */
    static Relabelling toStandardForm(CodePacking packing, int[] pegCounts) {
        var byPosition = new long[packing.length()];
        for (int position = 0; position < byPosition.length; position++) {
            for (int color = 0; color < packing.colors(); color++) {
                byPosition[position] += scramble(pegCounts[packing.cell(position, color)]);
            }
        }
        int[] positions = ranks(byPosition);
        var byColor = new long[packing.colors()];
        for (int color = 0; color < byColor.length; color++) {
            for (int position = 0; position < positions.length; position++) {
                byColor[color] += scramble(pegCounts[packing.cell(position, color)] * 16L + positions[position]);
            }
        }
        return new Relabelling(packing, positions, ranks(byColor));
    }

    long apply(long code) {
        long image = code & ~movedCells;
        for (long rest = code & movedCells; rest != 0; rest &= rest - 1) {
            image |= 1L << cells[Long.numberOfTrailingZeros(rest)];
        }
        return image;
    }

    /** SplitMix64: a sum of these is a hash of a set. */
    static long scramble(long value) {
        long bits = (value + 1) * 0x9e3779b97f4a7c15L;
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }

    private static int[] ranks(long[] values) {
        var ranks = new int[values.length];
        for (int i = 0; i < values.length; i++) {
            for (int j = 0; j < i; j++) {
                ranks[values[j] <= values[i] ? i : j]++;
            }
        }
        return ranks;
    }
}
