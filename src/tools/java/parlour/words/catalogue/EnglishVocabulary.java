package parlour.words.catalogue;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** SCOWL's common words, with their counts in subtitles, defined by the project or else by WordNet. */
final class EnglishVocabulary implements Vocabulary {

    /** Of 51 million words of subtitles. */
    private static final int FEWEST_USES = 12;

    private final Lists lists;
    private final WordNet wordNet;
    private final Set<String> spellings;
    private final Map<String, Integer> counts;
    private final Inflections inflections;

    EnglishVocabulary(Sources sources, Lists lists) throws IOException {
        this.lists = lists;
        wordNet = new WordNet(sources.share().resolve("wordnet"));
        spellings = sources.englishSpellings();
        counts = sources.englishCounts();
        inflections = new Inflections(wordNet, spellings);
    }

    @Override
    public Set<String> candidates() {
        return spellings.stream().filter(word -> word.matches("[a-z]+")).collect(toSet());
    }

    @Override
    public Optional<String> objection(String word) {
        String definition = definition(word);
        if (definition.isEmpty()) {
            return Optional.of("undefined");
        } else if (!lists.asksFor(word) && inflections.isInflected(word)) {
            return Optional.of("inflected");
        } else if (!lists.asksFor(word) && counts.getOrDefault(word, 0) < FEWEST_USES) {
            return Optional.of("rare");
        } else if (!lists.allowed().contains(word)
                && lists.unfit().matcher(word).matches()) {
            return Optional.of("unfit");
        } else if (lists.unfit().matcher(definition).find()) {
            return Optional.of("unfit definition: " + definition);
        } else if (definition.length() > Sense.LONGEST_DEFINITION) {
            return Optional.of("long definition: " + definition);
        }
        return Optional.empty();
    }

    @Override
    public double rarity(String word) {
        return -counts.getOrDefault(word, 0);
    }

    @Override
    public String definition(String word) {
        if (lists.definitions().containsKey(word)) {
            return lists.definitions().get(word);
        }
        List<Sense> senses = wordNet.senses(word);
        Lists.Category category = lists.categories().get(word);
        var fitting = category == null
                ? senses.stream()
                : category.topics().stream().flatMap(topic -> senses.stream().filter(sense -> sense.topic() == topic));
        return fitting.findFirst().map(Sense::definition).orElse("");
    }
}
