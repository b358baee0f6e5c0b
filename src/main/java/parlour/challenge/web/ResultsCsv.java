package parlour.challenge.web;

import java.io.IOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import parlour.challenge.Result;

/** The results as a spreadsheet wants them.  */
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

    static void write(Stream<Result> results, Writer out) throws IOException {
        out.write(BYTE_ORDER_MARK);
        var csv = new CSVPrinter(out, CSVFormat.RFC4180);
        csv.printRecord(
                "name", "round", "secret", "status", "guesses", "incorrect", "finishedAt", "game", "hints", "gaveUp");
        for (Iterator<Result> rows = results.iterator(); rows.hasNext(); ) {
            Result row = rows.next();
            csv.printRecord(
                    asText(row.name()),
                    row.round(),
                    asText(row.secret()),
                    row.status().name().toLowerCase(Locale.ROOT),
                    row.guesses(),
                    row.incorrect(),
                    row.finishedAt(),
                    row.game(),
                    row.hints(),
                    row.gaveUp());
        }
        csv.flush();
    }

    static String asText(String cell) {
        String safe = FORMULA_AFTER_SEMICOLON.matcher(cell).replaceAll("$1'$2");
        return NOT_READ_AS_TEXT.matcher(safe).matches() ? "'" + safe : safe;
    }
}
