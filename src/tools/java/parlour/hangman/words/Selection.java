package parlour.hangman.words;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Decides which words enter the catalogue, and what each is said to mean. */
final class Selection {

    /** Of 51 million words of subtitles. */
    private static final int FEWEST_USES = 12;

    private static final Pattern SHAPE = Pattern.compile("[a-z]{4,12}");

    private final Sources sources;
    private final Lists lists;
    private final Inflections inflections;
    private final SortedMap<String, String> definitions = new TreeMap<>();
    private final SortedMap<String, String> rejections = new TreeMap<>();

    Selection(Sources sources, Lists lists) {
        this.sources = sources;
        this.lists = lists;
        this.inflections = new Inflections(sources.wordNet(), sources.spellings());
        TreeSet<String> candidates = new TreeSet<>(sources.spellings());
        candidates.removeIf(SHAPE.asMatchPredicate().negate());
        candidates.addAll(lists.categories().keySet());
        candidates.addAll(lists.definitions().keySet());
        for (String word : candidates) {
            String definition = define(word);
            objection(word, definition)
                    .ifPresentOrElse(
                            reason -> rejections.put(word, reason + "\t" + definition),
                            () -> definitions.put(word, definition));
        }
    }

    SortedMap<String, String> definitions() {
        return definitions;
    }

    /** Why each other candidate was left out, and the definition that it would have had. */
    SortedMap<String, String> rejections() {
        return rejections;
    }

    /** Whether a list asks for the word, which vouches for it as a familiar base word. */
    boolean isWanted(String word) {
        return lists.categories().containsKey(word) || lists.definitions().containsKey(word);
    }

    private Optional<String> objection(String word, String definition) {
        if (!SHAPE.matcher(word).matches()) {
            return Optional.of("shape");
        } else if (definition.isEmpty()) {
            return Optional.of("undefined");
        } else if (lists.denied().contains(word)) {
            return Optional.of("denied");
        } else if (lists.omitted().contains(word)) {
            return Optional.of("omitted");
        } else if (!isWanted(word) && inflections.isInflected(word)) {
            return Optional.of("inflected");
        } else if (!isWanted(word) && sources.count(word) < FEWEST_USES) {
            return Optional.of("rare");
        } else if (!lists.allowed().contains(word)
                && (sources.flagged().contains(word)
                        || lists.unfit().matcher(word).matches())) {
            return Optional.of("flagged");
        } else if (lists.unfit().matcher(definition).find()) {
            return Optional.of("unfit definition");
        } else if (definition.length() > Sense.LONGEST_DEFINITION) {
            return Optional.of("long definition");
        }
        return Optional.empty();
    }

    private String define(String word) {
        if (lists.definitions().containsKey(word)) {
            return lists.definitions().get(word);
        }
        List<Sense> senses = sources.wordNet().senses(word);
        Lists.Category category = lists.categories().get(word);
        var fitting = category == null
                ? senses.stream()
                : category.topics().stream().flatMap(topic -> senses.stream().filter(sense -> sense.topic() == topic));
        return fitting.findFirst().map(Sense::definition).orElse("");
    }
}
