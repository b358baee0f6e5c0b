package parlour.hangman.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import parlour.rules.Difficulty;

/**
 * Writes the catalogue, and a file that says why each other word was left out. Optional arguments: the folder with the
 * npm packages, and the one that holds {@code dict/scowl} and {@code wordnet}.
 */
public final class GenerateCatalogue {

    /** Once in a million words of subtitles. */
    private static final int FAMILIAR_USES = 51;

    private static final Path CATALOGUE = Path.of("src/main/resources/words/en.tsv");
    private static final Path REJECTIONS = Path.of("target/rejected-words.tsv");

    private GenerateCatalogue() {}

    public static void main(String[] args) throws IOException {
        Path nodeModules = args.length > 0 ? Path.of(args[0]) : Lists.FOLDER.resolve("node_modules");
        Sources sources = Sources.read(Path.of(args.length > 1 ? args[1] : "/usr/share"), nodeModules);
        Lists lists = Lists.read();
        Selection selection = new Selection(sources, lists);

        List<String> rejections = selection.rejections().entrySet().stream()
                .map(entry -> entry.getKey() + "\t" + entry.getValue())
                .toList();
        Files.createDirectories(REJECTIONS.getParent());
        Files.write(REJECTIONS, rejections);
        List<String> lost = selection.rejections().keySet().stream()
                .filter(selection::isWanted)
                .toList();
        if (!lost.isEmpty()) {
            throw new IllegalStateException("The lists ask for " + lost + ", which are rejected: see " + REJECTIONS);
        }

        Map<String, Difficulty> grades = Grading.grade(
                selection.definitions().keySet(),
                word -> sources.count(word) >= FAMILIAR_USES
                        || lists.categories().containsKey(word));
        StringBuilder catalogue = new StringBuilder();
        selection.definitions().forEach((text, definition) -> {
            Lists.Category category = lists.categories().get(text);
            Word word = new Word(text, grades.get(text), category == null ? null : category.name(), definition, null);
            catalogue.append(word.toLine()).append('\n');
        });
        Files.writeString(CATALOGUE, catalogue);
        System.out.printf("%d words in %s; the rest are in %s%n", grades.size(), CATALOGUE, REJECTIONS);
    }
}
