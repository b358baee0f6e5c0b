package parlour.words.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Entries that share a line, as in "facts, digest, attract". Among other lines, "salt, pepper" is one entry. */
final class RunOn {
    private static final List<String> SIGNS = List.of(";", ",", "、", "，", "،", "•", "|", "\t");
    private static final Pattern FEW_WORDS = Pattern.compile("[^\\s,;]++(?: ++[^\\s,;]++){0,2}");
    private static final Pattern LAST = Pattern.compile("^ *+and |\\.$");

    /** Quizlet ends its last row too with whatever its user chose. */
    private static final Pattern CLOSING = Pattern.compile("[\\p{P}\\p{S}&&[^.)\"]]{1,5}$");

    private RunOn() {}

    static Optional<String> separatorOf(List<Row> rows, @Nullable String betweenColumns) {
        if (rows.isEmpty() || rows.stream().anyMatch(row -> Markers.has(row.pasted()))) {
            return Optional.empty();
        }
        Row first = rows.getFirst();
        Stream<String> closing = CLOSING.matcher(first.text()).results().map(MatchResult::group);
        return Stream.concat(closing, SIGNS.stream())
                .filter(sign -> !sign.equals(betweenColumns))
                .filter(sign -> rows.size() == 1 ? isList(first.cut(sign), sign, betweenColumns) : wraps(rows, sign))
                .findFirst();
    }

    static List<Row> split(List<Row> rows, String separator, ReadingNotes notes) {
        List<Row> pieces = new ArrayList<>();
        for (Row row : rows) {
            notes.note(row, "change.split");
            pieces.addAll(row.cut(separator));
            Row.checkCount(pieces);
        }
        if (!pieces.isEmpty() && isWord(pieces.getLast())) {
            Row last = pieces.removeLast();
            pieces.add(last.with(LAST.matcher(last.text()).replaceAll("")));
        }
        return pieces;
    }

    private static boolean isList(List<Row> pieces, String sign, @Nullable String betweenColumns) {
        long withClue = pieces.stream()
                .filter(piece -> betweenColumns == null
                        ? Separator.firstIn(piece.text()).isPresent()
                        : Separator.of(betweenColumns).cells(piece.text(), 2).size() > 1)
                .count();
        boolean areWords = SIGNS.contains(sign) && areWords(pieces);
        // Two cells of a spreadsheet are a word and its clue.
        return pieces.size() > (sign.equals("\t") ? 2 : 1) && (areWords || 2 * withClue > pieces.size());
    }

    /** Every row but the last has three words or more, with the spaces of a sentence that a table does not have. */
    private static boolean wraps(List<Row> rows, String sign) {
        for (int i = 0; i < rows.size(); i++) {
            List<Row> pieces = rows.get(i).cut(sign);
            int fewest = i < rows.size() - 1 ? 3 : rows.get(i - 1).text().endsWith(sign) ? 1 : 2;
            if (pieces.size() < fewest
                    || !areWords(pieces)
                    || Separator.firstIn(rows.get(i).text()).isPresent()) {
                return false;
            }
        }
        return true;
    }

    private static boolean areWords(List<Row> pieces) {
        boolean isHeader = pieces.size() <= 4
                && Headings.ofHeader(pieces.stream().map(Row::text).toList())
                        .filter(named -> named.size() > 1)
                        .isPresent();
        return !isHeader && pieces.stream().allMatch(RunOn::isWord);
    }

    private static boolean isWord(Row piece) {
        return FEW_WORDS.matcher(piece.text().strip()).matches()
                && Separator.firstIn(piece.text()).isEmpty();
    }
}
