package parlour.platform.text;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.MessageFormat;
import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.platform.text.Literals.Literal;

/** Holds the code and the bundles to each other. */
class SentencesTest {
    private static final Path BUNDLES = Path.of("src/main/resources/text");
    private static final Literals SOURCE = Literals.of(Path.of("src/main/java/parlour"));

    private static final Pattern TAKES_A_KEY = Pattern.compile("(?s).*\\b(because|say|Sentence\\.of)");
    private static final Pattern TWO_WORDS =
            Pattern.compile("\\b\\p{L}{2,}[,.:]? +\\p{L}{2,}|^\\p{Lu}\\p{Ll}+[.:!?] *$");
    private static final Pattern MARKUP_OR_QUERY =
            Pattern.compile("(?s)\\s*\\(?(select|from|update|delete|insert|order by|union all|and|where) .*"
                    + "|\\s*<.*|.* rows only|.*(\\?\\d|\\w is null|[ (]:[a-z]|\\b[a-z]\\.[a-z]\\w+|\\bTALLY\\b).*");
    private static final Pattern HEADER_NAMES = Pattern.compile("([A-Z][\\w-]+, )+[A-Z][\\w-]+");
    private static final Pattern FOR_THE_LOG =
            Pattern.compile("log\\..*|Assert\\..*|(Objects\\.)?requireNonNull|Pattern\\.compile");
    private static final Pattern FAULT = Pattern.compile(".*(Exception|Error|CannotStart|UnicodeSet)");

    /** Stands in a name's place until an edge words it. CSV keeps it as it is. */
    private static final String NAME_OF_ANY_MEMBER = "(group member)";

    /** These speak English to the operator, to programmers through OpenAPI, or to a database. */
    private static final Pattern NOT_FOR_READERS = Pattern.compile(
            "(migration|platform/(start|copy|web/docs|storage(?!/write)))/.*|.*(Docs|/Problem|Purge|RowQuery)\\.java");

    @Test
    void everyKeyInTheCodeHasAnEntry() throws IOException {
        Set<String> entries = entries("en").keySet();

        assertThat(SOURCE.all().stream()
                        .filter(literal -> literal.within().getFirst() instanceof MethodInvocationTree call
                                && TAKES_A_KEY
                                        .matcher(call.getMethodSelect().toString())
                                        .matches()))
                .isNotEmpty()
                .filteredOn(key -> !entries.contains(key.text()))
                .isEmpty();
    }

    /** A literal that ends with a dot stands for a family of keys. One family holds an agent's wording of other keys. */
    @Test
    void everyEntryIsUsed() throws IOException {
        Set<String> literals = SOURCE.all().stream().map(Literal::text).collect(toSet());
        List<String> families = literals.stream()
                .filter(text -> text.matches("[a-z][a-z.-]+\\.") && !text.equals("mcp."))
                .toList();

        assertThat(entries("en").keySet().stream()
                        .filter(key -> !literals.contains(key))
                        .map(key -> key.replaceFirst("^mcp\\.", ""))
                        .filter(key ->
                                !literals.contains(key) && families.stream().noneMatch(key::startsWith)))
                .isEmpty();
    }

    @Test
    void noSentenceIsBuiltInCode() {
        List<String> english = SOURCE.all().stream()
                .filter(literal -> !NOT_FOR_READERS.matcher(literal.file()).matches())
                .filter(literal -> !literal.text().equals(NAME_OF_ANY_MEMBER))
                .filter(literal -> !HEADER_NAMES.matcher(literal.text()).matches())
                .filter(literal -> TWO_WORDS.matcher(literal.text()).find())
                .filter(literal -> !MARKUP_OR_QUERY.matcher(literal.text()).matches())
                .filter(literal -> literal.within().stream().noneMatch(SentencesTest::isNotForReaders))
                .map(Literal::toString)
                .toList();

        assertThat(String.join("\n", english)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("translations")
    void everyLanguageHasTheSameKeysAndPlaceholders(String language) throws IOException {
        Map<String, Set<String>> english = placeholders("en");
        Map<String, Set<String>> other = placeholders(language);

        assertThat(Stream.concat(english.keySet().stream(), other.keySet().stream())
                        .distinct()
                        .filter(key ->
                                !english.containsKey(key) || !english.get(key).equals(other.get(key))))
                .isEmpty();
    }

    @Test
    void noKeyStandsTwice() throws IOException {
        for (String language :
                Stream.concat(Stream.of("en"), translations().stream()).toList()) {
            assertThat(keysAsWritten(language)).doesNotHaveDuplicates();
        }
    }

    static List<String> translations() throws IOException {
        try (Stream<Path> folders = Files.list(BUNDLES)) {
            return folders.filter(Files::isDirectory)
                    .map(folder -> folder.getFileName().toString())
                    .filter(language -> !language.equals("en"))
                    .toList();
        }
    }

    private static boolean isNotForReaders(Tree around) {
        return switch (around) {
            case AnnotationTree _ -> true;
            case MethodTree method -> method.getName().contentEquals("toString");
            case MethodInvocationTree call ->
                FOR_THE_LOG.matcher(call.getMethodSelect().toString()).matches();
            case NewClassTree made ->
                FAULT.matcher(made.getIdentifier().toString()).matches();
            case VariableTree constant ->
                constant.getName().toString().matches("[A-Z_]+")
                        && SOURCE.namesInAnnotations()
                                .contains(constant.getName().toString());
            default -> false;
        };
    }

    private static Map<String, Set<String>> placeholders(String language) throws IOException {
        Map<String, Set<String>> names = new TreeMap<>();
        entries(language).forEach((key, entry) -> names.put(key, new MessageFormat(entry).getArgumentNames()));
        return names;
    }

    /** Without those that a game in the tests adds. */
    private static Map<String, String> entries(String language) throws IOException {
        Map<String, String> entries = new TreeMap<>(Bundles.of(language));
        entries.keySet().retainAll(keysAsWritten(language));
        return entries;
    }

    private static List<String> keysAsWritten(String language) throws IOException {
        var keys = Stream.<String>builder();
        try (Stream<Path> files = Files.list(BUNDLES.resolve(language))) {
            for (Path file : files.toList()) {
                Pattern.compile("(?m)^([\\w.-]+) *=")
                        .matcher(Files.readString(file))
                        .results()
                        .forEach(line -> keys.add(line.group(1)));
            }
        }
        return keys.build().toList();
    }
}
