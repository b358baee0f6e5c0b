package parlour.words.paste;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Takes away what only lays a list out: Markdown, ruled lines and a PDF's ligatures. */
final class Markup {
    private static final Pattern RULE = Pattern.compile("[\\s\\p{P}=|~`+\\u2500-\\u257F]++|```\\w*|sep=.");
    private static final Pattern UNDERLINE = Pattern.compile("={3,}|-{3,}");
    private static final Pattern HEADING = Pattern.compile(" *+#{1,6} ++(?![|\\t]).+");
    private static final Pattern LIGATURE = Pattern.compile("[\\uFB00-\\uFB06]");
    private static final Pattern LINK = Pattern.compile("\\[([^\\[\\]]{1,200}+)]\\([^()\\s]{1,500}+\\)");
    private static final Pattern EMPHASIS = Pattern.compile(
            "(?<![\\p{L}\\p{N}*_])(\\*{1,3}+|_{1,2}+|`)(?=\\S)([^*_`]{1,200}+)(?<=\\S)\\1(?![\\p{L}\\p{N}])");

    private Markup() {}

    static List<Line> strip(List<Line> lines, ReadingNotes notes) {
        List<Line> kept = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            if (RULE.matcher(line.text()).matches()) {
                notes.skip(line, "skipped.no-word");
            } else if (HEADING.matcher(line.text()).matches() || (i == 0 && isUnderlined(lines))) {
                notes.skip(line, Headings.WHY);
            } else {
                kept.add(plain(line, notes));
            }
        }
        return kept;
    }

    private static boolean isUnderlined(List<Line> lines) {
        return lines.size() > 2
                && !lines.get(1).afterGap()
                && UNDERLINE.matcher(lines.get(1).text()).matches();
    }

    private static Line plain(Line line, ReadingNotes notes) {
        String spelled = LIGATURE.matcher(line.text())
                .replaceAll(ligature -> Normalizer.normalize(ligature.group(), Normalizer.Form.NFKC));
        String unmarked =
                EMPHASIS.matcher(LINK.matcher(spelled).replaceAll("$1")).replaceAll("$2");
        return notes.change(
                notes.change(line, spelled, "Ligatures were spelled out."), unmarked, "Markdown was removed.");
    }
}
