package parlour.contest.challenge.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.text.DateFormatSymbols;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** A download as a spreadsheet wants it, in which users' text stays text. */
final class Csv {
    static final String TYPE = "text/csv";

    /** Without it Excel reads UTF-8 as the local code page. */
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private static final String FORMULA_SIGN = "[=+\\-@＝＋－＠]";

    /** A formula or a truth value. */
    private static final Pattern RUN = Pattern.compile(
            FORMULA_SIGN + ".*|(?i)true|false|wahr|falsch|vrai|faux|verdadero|falso|vero|verdadeiro|waar|onwaar");

    /** A number that reads back as it was written. */
    private static final Pattern PLAIN_NUMBER = Pattern.compile("0|[1-9]\\d{0,10}");

    private static final Pattern DIGIT = Pattern.compile("\\p{Nd}");
    /** A letter after a digit, as in {@code 3e5} or {@code 3p}, is no word. */
    private static final Pattern WORD = Pattern.compile("\\p{L}{2,}|(?<!\\d ?)\\p{L}");

    /** The words that a spreadsheet takes for part of a date, a time or a number. */
    private static final Set<String> IN_NUMBERS = Stream.concat(
                    Stream.of("am", "pm", "de", "eur", "usd", "gbp", "mrz"),
                    Stream.of("en", "de", "fr", "es", "it", "pt", "nl", "pl", "sv", "ru")
                            .map(tag -> new DateFormatSymbols(Locale.forLanguageTag(tag)))
                            .flatMap(names -> Stream.of(
                                    names.getMonths(),
                                    names.getShortMonths(),
                                    names.getWeekdays(),
                                    names.getShortWeekdays()))
                            .flatMap(Stream::of)
                            .flatMap(Csv::words)
                            .flatMap(name -> Stream.of(name, name.substring(0, Math.min(3, name.length())))))
            .collect(Collectors.toUnmodifiableSet());

    /** Where the comma is the decimal sign, spreadsheets cut cells at semicolons whatever the file's quotes say. */
    private static final Pattern FORMULA_AFTER_SEMICOLON = Pattern.compile("(;[\"\\s]*)(" + FORMULA_SIGN + ")");

    private Csv() {}

    /** Every {@link String} among the cells is kept as text. */
    static void send(HttpServletResponse response, String name, List<String> header, Stream<? extends List<?>> rows)
            throws IOException {
        response.setContentType(TYPE + ";charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + ".csv\"");
        var out = new BufferedWriter(new OutputStreamWriter(response.getOutputStream(), UTF_8));
        out.write(BYTE_ORDER_MARK);
        var csv = new CSVPrinter(out, CSVFormat.RFC4180);
        csv.printRecord(allSafe(header));
        for (Iterator<? extends List<?>> rest = rows.iterator(); rest.hasNext(); ) {
            csv.printRecord(allSafe(rest.next()));
        }
        csv.flush();
    }

    static String asText(String cell) {
        String safe = FORMULA_AFTER_SEMICOLON.matcher(cell).replaceAll("$1'$2");
        return RUN.matcher(safe).matches() || isConverted(safe) ? "'" + safe : safe;
    }

    private static List<?> allSafe(List<?> cells) {
        return cells.stream().map(Csv::safe).toList();
    }

    private static @Nullable Object safe(@Nullable Object cell) {
        if (cell instanceof Enum<?> value) {
            return value.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
        return cell instanceof String text && !text.isEmpty() ? asText(text) : cell;
    }

    private static boolean isConverted(String cell) {
        return DIGIT.matcher(cell).find()
                && !PLAIN_NUMBER.matcher(cell).matches()
                && words(cell).allMatch(IN_NUMBERS::contains);
    }

    private static Stream<String> words(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT)).results().map(MatchResult::group);
    }
}
