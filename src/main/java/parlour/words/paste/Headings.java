package parlour.words.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Knows the lines that name a list or its columns, in the languages that have a catalogue. */
final class Headings {
    static final String WHY = "skipped.heading";

    private static final String LISTS = "spellings?|words|vocabulary|vocab|list|codes|homework|vocabulario|palabras"
            + "|lista|vocabulaire|mots|liste|dictée|vokabeln|wörter|lernwörter|wortliste";
    private static final String PARTS = "week|unit|lesson|chapter|list|term|year|grade|semana|unidad|lección|semaine"
            + "|unité|leçon|woche|lektion|kapitel";

    private static final Pattern DATED = pattern("\\b(" + PARTS + ") #?\\d");
    private static final Pattern NAMES_A_LIST = pattern("\\b(" + LISTS + ")\\b");
    private static final Pattern COLUMN_ALONE = Pattern.compile("Words?|WORDS?|Spellings|Vocabulary|Codes?");
    private static final Pattern WORD_COLUMN = pattern("(spelling |key ?)?words?|terms?|spellings?|vocabulary|answers?"
            + "|secrets?|codes?|palabras?|mots?|wort|wörter|begriff");
    private static final Pattern CLUE_COLUMN =
            pattern("clues?|definitions?|meanings?|hints?|translations?|descriptions?"
                    + "|questions?|pistas?|definición|significado|traducción|indices?|définitions?|traduction|hinweis|bedeutung"
                    + "|übersetzung");
    private static final Pattern LANGUAGE =
            pattern("english|spanish|french|german|español|inglés|français|anglais|deutsch|englisch");

    /** Which cells of a table's rows hold the word and the clue. The clue's is -1 if there is none. */
    record Layout(int word, int clue) {}

    private Headings() {}

    /** Drops the titles at the top, and the lines anywhere that end with a colon. */
    static List<Line> drop(List<Line> lines, ReadingNotes notes) {
        List<Line> kept = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            boolean heads = i + 1 < lines.size()
                    && !Markers.has(line)
                    && (line.text().endsWith(":") || (kept.isEmpty() && isTitle(line, lines.get(i + 1))));
            if (heads) {
                notes.skip(line, WHY);
            } else {
                kept.add(line);
            }
        }
        return kept;
    }

    static boolean namesAList(String text) {
        return DATED.matcher(text).find() || NAMES_A_LIST.matcher(text).find();
    }

    /** Empty unless these cells are the names of columns. */
    static Optional<Layout> ofHeader(List<String> cells) {
        int word = indexOf(WORD_COLUMN, cells, 0);
        int clue = indexOf(CLUE_COLUMN, cells, 0);
        if (word >= 0 && clue >= 0) {
            return Optional.of(new Layout(word, clue));
        }
        int language = indexOf(LANGUAGE, cells, 0);
        int other = indexOf(LANGUAGE, cells, language + 1);
        return other > 0 && cells.size() == 2 ? Optional.of(new Layout(language, other)) : Optional.empty();
    }

    /** "word" and "shopping list" may well be entries, so a title needs more to show for it than its words. */
    private static boolean isTitle(Line line, Line next) {
        String text = line.text().strip();
        if (COLUMN_ALONE.matcher(text).matches()) {
            return !Character.isUpperCase(next.text().strip().codePointAt(0));
        }
        boolean standsApart = next.afterGap() && text.contains(" ") && Character.isUpperCase(text.codePointAt(0));
        return DATED.matcher(text).lookingAt()
                || (namesAList(text)
                        && !Columns.isRow(text)
                        && (standsApart || DATED.matcher(text).find()));
    }

    private static int indexOf(Pattern name, List<String> cells, int from) {
        return IntStream.range(from, cells.size())
                .filter(i -> name.matcher(cells.get(i)).matches())
                .findFirst()
                .orElse(-1);
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
    }
}
