package parlour.words.catalogue;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import parlour.rules.Difficulty;

/**
 * Writes each language's catalogue, and a file that says why each other word was left out. Optional arguments: the
 * folder with the npm packages, and the one that holds {@code dict}, {@code dictd} and {@code wordnet}.
 */
public final class GenerateCatalogue {

    static final List<String> LANGUAGES = List.of("de", "en", "es", "fr");
    static final Path CATALOGUES = Path.of("src/main/resources/words");

    private static final Path REJECTIONS = Path.of("target/rejected-words");
    private static final Map<String, String> FREEDICT = Map.of("de", "deu-fra", "fr", "fra-deu");

    private GenerateCatalogue() {}

    public static void main(String[] args) throws IOException {
        Sources sources = Sources.of(args);
        for (String language : LANGUAGES) {
            generate(language, sources);
        }
        write(CATALOGUES.resolve("languages.txt"), languagesInFolder().stream());
    }

    /** Those with a catalogue, whether or not this generator made it. */
    static List<String> languagesInFolder() throws IOException {
        try (Stream<Path> files = Files.list(CATALOGUES)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".tsv"))
                    .map(name -> name.replace(".tsv", ""))
                    .sorted()
                    .toList();
        }
    }

    /** The lists cover the subtitles' words down to these ranks. Words from further down need reading first. */
    static Vocabulary vocabulary(String language, Sources sources, Lists lists) throws IOException {
        return switch (language) {
            case "de" -> new SubtitleVocabulary(lists, Dictionary.german(sources), sources.commonest("de"), 17_000);
            case "en" -> new EnglishVocabulary(sources, lists);
            case "es" -> new SubtitleVocabulary(lists, Dictionary.spanish(sources), sources.commonest("es-es"), 13_000);
            case "fr" -> new SubtitleVocabulary(lists, Dictionary.french(sources), sources.commonest("fr"), 10_000);
            default -> throw new IllegalArgumentException("No sources for " + language);
        };
    }

    private static void generate(String language, Sources sources) throws IOException {
        Lists lists = Lists.read(language);
        Vocabulary vocabulary = vocabulary(language, sources, lists);
        Selection selection = new Selection(language, vocabulary, lists, sources.flagged(language));

        Path rejections = REJECTIONS.resolve(language + ".tsv");
        write(rejections, selection.rejections().entrySet().stream().map(why -> why.getKey() + "\t" + why.getValue()));
        List<String> lost =
                selection.rejections().keySet().stream().filter(lists::asksFor).toList();
        if (!lost.isEmpty()) {
            throw new IllegalStateException("The lists ask for " + lost + ", which are rejected: see " + rejections);
        }

        Map<String, Difficulty> grades = Grading.grade(language, selection.words(), lists, vocabulary::rarity);
        Map<String, String> pictures = sources.pictures(language);
        Path catalogue = CATALOGUES.resolve(language + ".tsv");
        write(
                catalogue,
                selection.words().stream()
                        .map(text -> new Word(
                                        text,
                                        grades.get(text),
                                        lists.categoryOf(text),
                                        vocabulary.definition(text),
                                        lists.pictures()
                                                .getOrDefault(text, pictures.get(text.toLowerCase(Locale.ROOT))))
                                .toLine()));
        System.out.printf("%d words in %s; the rest are in %s%n", grades.size(), catalogue, rejections);

        if (FREEDICT.containsKey(language)) {
            Path dictionary = sources.share().resolve("dictd/freedict-" + FREEDICT.get(language) + ".dict.dz");
            Glosses glosses = new Glosses(language, FreeDict.read(dictionary), lists);
            write(
                    CATALOGUES.resolve(Catalogue.glossesFile(language)),
                    selection.words().stream()
                            .flatMap(word -> glosses.of(word).map(gloss -> word + "\t" + gloss).stream()));
        }
    }

    private static void write(Path file, Stream<String> lines) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, lines.collect(joining("\n", "", "\n")));
    }
}
