package parlour.words.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.springframework.util.StringUtils;
import parlour.rules.kind.SecretList;

/** Splits a list that runs on, such as "facts, digest, attract". Among other lines, "salt, pepper" is one entry. */
final class RunOn {
    private static final Pattern BETWEEN = Pattern.compile("[,;、，،•]");
    private static final Pattern TAB = Pattern.compile("\t");
    private static final Pattern LAST = Pattern.compile("^and |\\.$");

    private RunOn() {}

    static List<Line> split(List<Line> lines, ReadingNotes notes) {
        if (lines.isEmpty() || lines.stream().anyMatch(Line::single)) {
            return lines;
        }
        if (lines.size() == 1) {
            Line line = withoutLabel(lines.getFirst(), notes);
            List<String> cells = pieces(TAB, line);
            List<String> pieces = cells.size() > 2 ? cells : pieces(BETWEEN, line);
            boolean isList =
                    pieces.size() > 1 && (areWords(pieces, 3) || pieces.stream().allMatch(Columns::hasClue));
            return isList && !isHeader(pieces) ? entries(line, pieces, notes) : List.of(line);
        }
        return wraps(lines)
                ? lines.stream()
                        .flatMap(line -> entries(line, pieces(BETWEEN, line), notes).stream())
                        .toList()
                : lines;
    }

    /** Every line but the last has three words or more, and the last is more than a phrase on its own. */
    private static boolean wraps(List<Line> lines) {
        int last = lines.size() - 1;
        for (int i = 0; i <= last; i++) {
            List<String> pieces = pieces(BETWEEN, lines.get(i));
            int fewest = i < last ? 3 : lines.get(i - 1).text().endsWith(",") ? 1 : 2;
            if (pieces.size() < fewest || !areWords(pieces, 2) || isHeader(pieces)) {
                return false;
            }
        }
        return true;
    }

    private static Line withoutLabel(Line line, ReadingNotes notes) {
        int colon = line.text().indexOf(": ");
        if (colon < 0) {
            return line;
        }
        String label = line.text().substring(0, colon + 1);
        Line rest = line.with(line.text().substring(colon + 1));
        if (!Headings.namesAList(label) || pieces(BETWEEN, rest).size() < 2) {
            return line;
        }
        notes.skip(line, label, Headings.WHY);
        return rest;
    }

    private static List<Line> entries(Line line, List<String> pieces, ReadingNotes notes) {
        notes.note(line, "A line of several words was split into them.");
        List<String> words = new ArrayList<>(pieces);
        words.add(LAST.matcher(words.removeLast()).replaceAll(""));
        return words.stream().map(word -> line.with(word).asSingle()).toList();
    }

    private static List<String> pieces(Pattern between, Line line) {
        return between.splitAsStream(line.text())
                .map(String::strip)
                .filter(piece -> !piece.isEmpty())
                .limit(SecretList.MAX_ENTRIES + 1)
                .toList();
    }

    private static boolean areWords(List<String> pieces, int mostInOne) {
        return pieces.stream()
                .allMatch(piece -> piece.split(" +", -1).length <= mostInOne
                        && StringUtils.countOccurrencesOf(piece, "\"") % 2 == 0
                        && !Columns.hasClue(piece));
    }

    private static boolean isHeader(List<String> pieces) {
        return pieces.size() <= 4 && Headings.ofHeader(pieces).isPresent();
    }
}
