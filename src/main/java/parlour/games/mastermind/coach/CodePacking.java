package parlour.games.mastermind.coach;

import parlour.games.mastermind.engine.Board;

/**
 * Writes a code as a long, with one bit for each cell of a grid of positions and colours. Every board that the coach
 * takes has 64 cells or fewer. The first position has the highest bits.
 */
record CodePacking(Board board) {

    int length() {
        return board.length();
    }

    int colors() {
        return board.colors();
    }

    int cell(int position, int color) {
        return (length() - 1 - position) * colors() + color;
    }

    long peg(int position, int color) {
        return 1L << cell(position, color);
    }

    /** The colour in every position. */
    long pegsOf(int color) {
        long pegs = 0;
        for (int position = 0; position < length(); position++) {
            pegs |= peg(position, color);
        }
        return pegs;
    }

    /** The pegs of all unused colours but the lowest: in a guess, one colour that matches nothing is like another. */
    long spareColors(long usedPegs) {
        long spare = 0;
        for (int color = firstUnusedColor(usedPegs) + 1; color < colors(); color++) {
            spare |= (usedPegs & pegsOf(color)) == 0 ? pegsOf(color) : 0;
        }
        return spare;
    }

    long withoutSpareColors(long guess, long usedPegs) {
        long spare = spareColors(usedPegs);
        long plain = guess;
        for (int position = 0; position < length(); position++) {
            if ((spare & peg(position, colorAt(guess, position))) != 0) {
                plain = recolor(plain, position, firstUnusedColor(usedPegs));
            }
        }
        return plain;
    }

    private int firstUnusedColor(long usedPegs) {
        int color = 0;
        while (color < colors() && (usedPegs & pegsOf(color)) != 0) {
            color++;
        }
        return color;
    }

    int colorAt(long code, int position) {
        return Long.numberOfTrailingZeros(code >>> cell(position, 0));
    }

    long recolor(long code, int position, int color) {
        return (code ^ peg(position, colorAt(code, position))) | peg(position, color);
    }

    /** How often the code has each colour, in unary, so that the bits two histograms share are the pegs they share. */
    long histogram(long code) {
        long histogram = 0;
        for (int position = 0; position < length(); position++) {
            histogram |= histogram + (1L << (colorAt(code, position) * length()));
        }
        return histogram;
    }

    long parse(String text) {
        String digits = board.digits();
        long code = 0;
        for (int position = 0; position < length(); position++) {
            code |= peg(position, digits.indexOf(text.charAt(position)));
        }
        return code;
    }

    String format(long code) {
        String digits = board.digits();
        var text = new StringBuilder();
        for (int position = 0; position < length(); position++) {
            text.append(digits.charAt(colorAt(code, position)));
        }
        return text.toString();
    }
}
