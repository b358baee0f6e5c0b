package parlour.challenge;

import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import parlour.view.Page;

/** The results as a spreadsheet wants them. Only one page is in memory at a time. */
final class ResultsCsv {

    /** Without it Excel reads UTF-8 as the local code page. */
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private static final String FORMULA_SIGN = "[=+\\-@＝＋－＠]";

    /** A formula, a truth value, and digits that would lose a zero, be rounded, or turn into a date or a power. */
    private static final Pattern NOT_READ_AS_TEXT =
            Pattern.compile(FORMULA_SIGN + ".*|(?i)true|false|0\\d+|\\d{12,}|\\d+([-e]+\\d+)+");

    /** Where the comma is the decimal sign, spreadsheets cut cells at semicolons whatever the file's quotes say. */
    private static final Pattern FORMULA_AFTER_SEMICOLON = Pattern.compile("(;[\"\\s]*)(" + FORMULA_SIGN + ")");

    private ResultsCsv() {}

    static void write(Results results, Page<Result> firstPage, Writer out) throws IOException {
        out.write(BYTE_ORDER_MARK);
        var csv = new CSVPrinter(out, CSVFormat.RFC4180);
        csv.printRecord("name", "round", "secret", "status", "guesses", "incorrect", "finishedAt");
        for (Page<Result> page = firstPage; ; page = results.page(Results.MAX_PAGE, page.nextCursor())) {
            for (Result row : page.items()) {
                csv.printRecord(
                        asText(row.name()),
                        row.round(),
                        asText(row.secret()),
                        row.status().name().toLowerCase(Locale.ROOT),
                        row.guesses(),
                        row.incorrect(),
                        row.finishedAt());
            }
            if (page.nextCursor() == null) {
                csv.flush();
                return;
            }
        }
    }

    static String asText(String cell) {
        String safe = FORMULA_AFTER_SEMICOLON.matcher(cell).replaceAll("$1'$2");
        return NOT_READ_AS_TEXT.matcher(safe).matches() ? "'" + safe : safe;
    }
}
