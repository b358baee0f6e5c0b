package parlour.words.paste;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Knows the rows that name a list or its columns, in the languages that have a catalogue, or only lay it out. */
final class Headings {
    static final Pattern DATED = pattern("\\b(week|unit|lesson|chapter|list|term|year|grade|semana|unidad|lección|tema"
            + "|semaine|unité|leçon|woche|lektion|kapitel) #?\\d");

    private static final Pattern NAMES_A_LIST = pattern("\\b(spellings?|words|vocabulary|vocab|list|codes|homework"
            + "|vocabulario|palabras|lista|vocabulaire|mots|liste|dictée|vokabeln|wörter|lernwörter|wortliste)\\b");
    private static final Pattern WORD_COLUMN = pattern(
            "(spelling |key ?|head)?words?|terms?|spellings?|vocab(ulary)?|answers?|front"
                    + "|secrets?|codes?|palabras?|términos?|mots?|termes?|recto|wort|wörter|begriff|vokabel|vorderseite");
    private static final Pattern CLUE_COLUMN = pattern(
            "(clue|definition|meaning|hint|translation|description|question|back|gloss"
                    + "|(example )?sentence|example|pista|definición|significado|traducción|frase|ejemplo|indice|définition"
                    + "|traduction|phrase|exemple|verso|hinweis|bedeutung|übersetzung|(beispiel)?satz|beispiel|rückseite)s?");
    private static final Pattern LANGUAGE = pattern("english|spanish|french|german|italian|latin|español|inglés|francés"
            + "|alemán|français|anglais|espagnol|allemand|deutsch|englisch|spanisch|französisch|latein");

    private static final Pattern NAME = Pattern.compile("[^\\p{Ll}\\s]\\S*+( \\S++){0,3}(?<!\\.)|\\p{L}{1,3}\\.|");
    private static final Pattern RULE = Pattern.compile("[\\s\\p{P}=|~`+\\u2500-\\u257F]++|```\\w*");
    private static final Pattern UNDERLINE = Pattern.compile("={3,}|-{3,}");
    private static final Pattern COMMENT = Pattern.compile("(?s) *+(?:#++|//)(?!\\d| *+[|\\t,;]).+|sep=.?");
    private static final Pattern LABEL = Pattern.compile("([^:,;\\t]++:) (?=[^:,;]++[,;])");
    private static final Pattern LIGATURE = Pattern.compile("[\\uFB00-\\uFB06]");
    private static final Pattern LINK = Pattern.compile("\\[([^\\[\\]]{1,200}+)]\\([^()\\s]{1,500}+\\)");
    private static final Pattern EMPHASIS = Pattern.compile(
            "(?<![\\p{L}\\p{N}*_])(\\*{1,3}+|_{1,2}+|`)(?=\\S)([^*_`]{1,200}+)(?<=\\S)\\1(?![\\p{L}\\p{N}])");

    private Headings() {}

    /** The other rows, without their Markdown, which may reach across cells. */
    static List<Row> drop(List<Row> rows, ReadingNotes notes) {
        List<Row> kept = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            String text = withoutMarkdown(row.text());
            boolean last = i + 1 == rows.size();
            Matcher label = LABEL.matcher(text);
            if (RULE.matcher(text).matches()) {
                notes.skip(row, "skipped.no-word");
            } else if (last && kept.isEmpty() && label.lookingAt() && namesAList(label.group(1))) {
                notes.skip(row, label.group(1), "skipped.heading");
                kept.add(row.with(text.substring(label.end())));
            } else if (COMMENT.matcher(text).matches()
                    || (!last && !Markers.has(text) && isHeading(text, rows.get(i + 1), kept.isEmpty()))) {
                notes.skip(row, "skipped.heading");
            } else {
                kept.add(notes.change(row, text, "change.markup"));
            }
        }
        return kept;
    }

    static boolean namesAList(String text) {
        return DATED.matcher(text).find() || NAMES_A_LIST.matcher(text).find();
    }

    /**
     * Empty unless these cells are the names of columns: two known ones, or one among others that look like names.
     * Then it has the word's column and the clue's, counted from 1, as far as the names tell them.
     */
    static Optional<List<Integer>> ofHeader(List<String> cells) {
        List<String> names = cells.stream().map(Cell::plain).toList();
        List<Integer> words = named(WORD_COLUMN, names);
        List<Integer> clues = named(CLUE_COLUMN, names);
        List<Integer> languages = named(LANGUAGE, names);
        boolean lookLikeNames = names.stream().filter(name -> !name.isEmpty()).count() > 1
                && names.stream().allMatch(NAME.asMatchPredicate());
        List<Integer> known = Stream.of(words.stream().limit(1).toList(), languages, clues)
                .flatMap(List::stream)
                .toList();
        if (known.size() < (lookLikeNames ? 1 : 2) || (!lookLikeNames && known.equals(clues))) {
            return Optional.empty();
        }
        return Optional.of(known.equals(clues) ? List.of() : known);
    }

    /** "word" and "shopping list" may well be entries, so a title needs more to show for it than its words. */
    private static boolean isHeading(String text, Row next, boolean atTop) {
        String title = text.strip();
        Optional<Separator> separator = Separator.firstIn(title);
        boolean capital = Character.isUpperCase(title.codePointAt(0));
        if (text.endsWith(":")
                || (DATED.matcher(title).lookingAt()
                        && separator.map(sign -> atTop && sign.inSentence()).orElse(true))) {
            return true;
        }
        boolean namesColumn = WORD_COLUMN.matcher(title).matches()
                && !Character.isUpperCase(next.text().strip().codePointAt(0));
        boolean namesList = namesAList(title)
                && separator.isEmpty()
                && ((next.afterGap() && title.contains(" "))
                        || DATED.matcher(title).find());
        boolean underlined = !next.afterGap() && UNDERLINE.matcher(next.text()).matches() && separator.isEmpty();
        return atTop && (underlined || (capital && (namesColumn || namesList)));
    }

    private static String withoutMarkdown(String text) {
        String spelled = LIGATURE.matcher(text)
                .replaceAll(ligature -> Normalizer.normalize(ligature.group(), Normalizer.Form.NFKC));
        return EMPHASIS.matcher(LINK.matcher(spelled).replaceAll("$1")).replaceAll("$2");
    }

    private static List<Integer> named(Pattern name, List<String> cells) {
        return IntStream.rangeClosed(1, cells.size())
                .filter(column -> name.matcher(cells.get(column - 1)).matches())
                .boxed()
                .toList();
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
    }
}
