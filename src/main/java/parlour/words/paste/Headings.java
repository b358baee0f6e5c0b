package parlour.words.paste;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Knows the rows that name a list or its columns, in the languages that have a catalogue, or only lay it out. */
final class Headings {
    static final Pattern DATED = pattern("(week|unit|lesson|chapter|list|term|year|grade|semana|unidad|lección|tema"
            + "|semaine|unité|leçon|woche|lektion|kapitel) #?\\d\\w*");

    private static final Pattern NAMES_A_LIST = pattern("spellings?|words|vocabulary|vocab|list|codes|homework"
            + "|vocabulario|palabras|lista|vocabulaire|mots|liste|dictée|vokabeln|wörter|lernwörter|wortliste");
    private static final Pattern WORD_COLUMN = pattern(
            "(spelling |key ?|head)?words?|terms?|spellings?|vocab(ulary)?|answers?|front"
                    + "|secrets?|codes?|palabras?|términos?|mots?|termes?|recto|wort|wörter|begriff|vokabel|vorderseite");
    private static final Pattern CLUE_COLUMN = pattern(
            "(clue|definition|mean(ing)?|hint|translation|description|question|back|gloss"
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
    private static final Pattern CLOZE = Pattern.compile("\\{\\{c\\d++::([^:{}]++)[^{}]*+}}");
    private static final Pattern EMPHASIS = Pattern.compile(
            "(?<![\\p{L}\\p{N}*_])(\\*{1,3}+|_{1,2}+|`)(?=\\S)([^*_`]{1,200}+)(?<=\\S)\\1(?![\\p{L}\\p{N}])");

    private Headings() {}

    /** The other rows, without their Markdown, which may reach across cells. */
    static List<Row> drop(List<Row> rows, ReadingNotes notes) {
        Separator shared = Separator.sharedBy(rows);
        Separator ofTable = shared.countIn(rows) > Math.max(1, rows.size() / 2) ? shared : Separator.NONE;
        List<Row> kept = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i).with(withoutMarkup(rows.get(i).text()));
            boolean last = i + 1 == rows.size();
            Matcher label = LABEL.matcher(row.text());
            if (RULE.matcher(row.text()).matches()) {
                notes.skip(row, "skipped.no-word");
            } else if (last && kept.isEmpty() && label.lookingAt() && namesAList(label.group(1))) {
                notes.skip(row, label.group(1), "skipped.heading");
                kept.add(row.with(row.text().substring(label.end())));
            } else if (COMMENT.matcher(row.text()).matches()
                    || (!last
                            && !Markers.has(row.text())
                            && isHeading(row, rows.get(i + 1), kept.isEmpty(), ofTable))) {
                notes.skip(row, "skipped.heading");
            } else {
                kept.add(row.with(notes.clean(row, rows.get(i).text(), _ -> row.text(), "change.markup")));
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
        boolean lookLikeNames = names.stream().filter(name -> !name.isEmpty()).count() > 1
                && names.stream().allMatch(NAME.asMatchPredicate());
        List<Integer> known = named(names, Matcher::matches);
        if (lookLikeNames && named(names, Matcher::find).size() > Math.max(1, known.size())) {
            known = named(names, Matcher::find);
        }
        boolean onlyClues = known.stream()
                .allMatch(column -> CLUE_COLUMN.matcher(names.get(column - 1)).matches());
        boolean isHeader = lookLikeNames ? !known.isEmpty() : known.size() > 1 && !onlyClues;
        return isHeader ? Optional.of(onlyClues ? List.of() : known) : Optional.empty();
    }

    /** "word" and "shopping list" may well be entries, so a title needs more to show for it than its words. */
    private static boolean isHeading(Row row, Row next, boolean atTop, Separator ofTable) {
        String title = row.text().strip();
        Separator own = Separator.firstIn(title);
        boolean hasSign = !own.equals(Separator.NONE);
        boolean isAlone = !hasSign || (own.typed() && (atTop || !ofTable.typed()));
        if (title.endsWith(":") || (isAlone && DATED.matcher(title).lookingAt())) {
            return true;
        }
        if (!isAlone || !Character.isUpperCase(title.codePointAt(0))) {
            return false;
        }
        boolean standsOut =
                next.afterGap() || !Character.isUpperCase(next.text().strip().codePointAt(0));
        if (ofTable.isIn(next.text()) && !ofTable.isIn(title) && !(hasSign && ofTable.typed())) {
            return title.equals(title.toUpperCase(Locale.ROOT))
                    || (atTop ? standsOut || title.contains(" ") : row.afterGap() && !next.afterGap());
        }
        boolean isName = (namesAList(title) && title.contains(" "))
                || WORD_COLUMN.matcher(title).matches();
        return atTop
                && !hasSign
                && (UNDERLINE.matcher(next.text()).matches()
                        || DATED.matcher(title).find()
                        || (isName && standsOut));
    }

    /** Anki's cloze is a clue with its word inside. */
    private static String withoutMarkup(String text) {
        String spelled = LIGATURE.matcher(text)
                .replaceAll(ligature -> Normalizer.normalize(ligature.group(), Normalizer.Form.NFKC));
        String plain = EMPHASIS.matcher(LINK.matcher(spelled).replaceAll("$1")).replaceAll("$2");
        Matcher cloze = CLOZE.matcher(plain);
        return cloze.find() ? cloze.group(1) + "\t" + cloze.replaceAll("$1") : plain;
    }

    /** The word's column comes first. */
    private static List<Integer> named(List<String> cells, Predicate<Matcher> fits) {
        return Stream.of(WORD_COLUMN, LANGUAGE, CLUE_COLUMN)
                .flatMap(name -> IntStream.rangeClosed(1, cells.size())
                        .filter(column -> fits.test(name.matcher(cells.get(column - 1))))
                        .limit(name.equals(WORD_COLUMN) ? 1 : 2)
                        .boxed())
                .distinct()
                .toList();
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile("\\b(?:" + regex + ")\\b", Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
    }
}
