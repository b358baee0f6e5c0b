package parlour.clients.page;

import static com.ibm.icu.text.MessagePattern.Part.Type.ARG_NAME;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.platform.problem.Problem;
import parlour.platform.text.Bundles;

/** The page's bundles agree with each other, with its code and with the service's. */
class PageTextTest {
    private static final Path STATIC = Path.of("src/main/resources/static");
    private static final Map<String, String> ENGLISH = PageText.ofPage("en");

    /** Comments are matched too, so that a quotation mark in one begins no string. So is an error for the console. */
    private static final Pattern STRING = Pattern.compile(
            "(?s)/\\*.*?\\*/|new \\w*Error\\([^\\n]*|(?<!\\\\)//[^\\n]*|(\"(?:[^\"\\\\\\n]|\\\\.)*\"|`[^`]*`)");

    /** A word with a capital, or words with the punctuation of a sentence. A list of CSS classes has neither. */
    private static final Pattern PROSE =
            Pattern.compile("(?<![\\w-])[A-Z][a-z]+(?![\\w-])|[a-z] [a-z]+[.,:?!…](?!\\w)");

    /** A request, a header, or the name of a field. */
    private static final Pattern FOR_PROGRAMMERS =
            Pattern.compile("(GET|POST|PUT|PATCH|DELETE) /|\\b(header|body|Idempotency)\\b|\\{field}|(?<!\\w)'+\\w+'");

    private static final Set<String> NOT_PROSE = Set.of("\"Parlour\"", "\"Enter\"", "\"Backspace\"", "\"Files\"");

    static Set<String> languages() {
        return PageText.languages().keySet();
    }

    @Test
    void theSwitchOffersEveryLanguageOfThePageAndOfTheService() {
        assertThat(PageText.PAGE.toFile().list((_, name) -> !name.endsWith(".json")))
                .containsExactlyInAnyOrderElementsOf(languages())
                .containsExactlyInAnyOrderElementsOf(Bundles.languages());
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyLanguageHasTheSameKeysAndPlaceholders(String language) {
        Map<String, String> entries = PageText.ofPage(language);

        assertThat(entries.keySet()).containsExactlyInAnyOrderElementsOf(ENGLISH.keySet());
        assertThat(entries)
                .allSatisfy((key, entry) ->
                        assertThat(placeholdersOf(entry)).as(key).isEqualTo(placeholdersOf(ENGLISH.get(key))));
    }

    @Test
    void everyKeyInTheCodeHasAnEntry() {
        assertThat(inCode("\\bt\\(\\s*\"([^\"]+)\"")).isNotEmpty().allMatch(ENGLISH::containsKey, "has an entry");
    }

    @Test
    void everyEntryIsUsed() {
        List<String> keys = inCode("\\b(?:t|entryOf)\\(\\s*\"([^\"]+)\"");
        List<String> families = inCode("\\b(?:t|ifWorded)\\(\\s*`([\\w.-]+)\\$");

        assertThat(ENGLISH.keySet().stream()
                        .filter(key -> !keys.contains(key) && families.stream().noneMatch(key::startsWith)))
                .isEmpty();
    }

    @Test
    void noSentenceIsWrittenInCode() {
        assertThat(files(".js")
                        .flatMap(file -> matches(STRING, file)
                                .filter(text -> PROSE.matcher(text).find() && !NOT_PROSE.contains(text))
                                .map(text -> file.getFileName() + ": " + text)))
                .isEmpty();
        assertThat(files(".css").flatMap(file -> matches(Pattern.compile("content: (\"\\p{L}.*\")"), file)))
                .isEmpty();
    }

    @Test
    void everyCodeThatAPlayerCanMeetHasWordsForThem() {
        var ofWrongRequests =
                Set.of(Problem.METHOD_NOT_ALLOWED, Problem.NOT_ACCEPTABLE, Problem.UNSUPPORTED_MEDIA_TYPE);

        assertThat(family("code.").keySet())
                .containsExactlyInAnyOrderElementsOf(Stream.of(Problem.values())
                        .filter(not(ofWrongRequests::contains))
                        .map(Problem::code)
                        .toList());
    }

    @Test
    void everyReasonThatThePageNamesIsOneOfTheServicesWithTheValuesThatItUses() {
        Map<String, String> service = PageText.ofService("en");
        Map<String, String> worded = family("reason.");

        assertThat(worded.keySet()).isNotEmpty().isSubsetOf(service.keySet());
        assertThat(worded)
                .allSatisfy((reason, entry) -> assertThat(PageText.partsOf(entry, ARG_NAME))
                        .as(reason)
                        .isSubsetOf(PageText.partsOf(service.get(reason), ARG_NAME)));
        assertThat(inCode("\\breason [!=]== \"([^\"]+)\"")).isSubsetOf(service.keySet());
    }

    @Test
    void noRefusalThatThePageShowsInTheServicesWordsSpeaksToAProgrammer() {
        List<String> trusted = List.of(
                inCode("(?s)FOR_PLAYERS = \\[\\s*\"(.*?)\",?\\s*]").getFirst().split("\",\\s*\"", -1));
        Map<String, String> service = PageText.ofService("en");

        assertThat(trusted).allMatch(start -> service.keySet().stream().anyMatch(key -> key.startsWith(start)));
        assertThat(service.entrySet())
                .filteredOn(entry -> trusted.stream().anyMatch(entry.getKey()::startsWith))
                .filteredOn(entry -> !ENGLISH.containsKey("reason." + entry.getKey()))
                .filteredOn(entry -> FOR_PROGRAMMERS.matcher(entry.getValue()).find())
                .isEmpty();
    }

    private static Map<String, String> family(String prefix) {
        return ENGLISH.keySet().stream()
                .filter(key -> key.startsWith(prefix))
                .collect(Collectors.toMap(key -> key.substring(prefix.length()), ENGLISH::get));
    }

    private static Set<String> placeholdersOf(String entry) {
        Set<String> names = new TreeSet<>(PageText.partsOf(entry, ARG_NAME));
        Pattern.compile("</?\\w+>").matcher(entry).results().forEach(tag -> names.add(tag.group()));
        return names;
    }

    private static List<String> inCode(String pattern) {
        return files(".js")
                .flatMap(file -> matches(Pattern.compile(pattern), file))
                .toList();
    }

    private static Stream<Path> files(String ending) {
        return PageText.filesIn(STATIC).stream().filter(file -> file.toString().endsWith(ending));
    }

    private static Stream<String> matches(Pattern pattern, Path file) {
        return pattern.matcher(contentOf(file.toFile(), UTF_8))
                .results()
                .map(match -> match.group(1))
                .filter(Objects::nonNull);
    }
}
