package parlour.words.catalogue;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words of a dictionary that are among the commonest in film subtitles. */
final class SubtitleVocabulary implements Vocabulary {

    private final Lists lists;
    private final Dictionary dictionary;
    private final Map<String, Integer> ranks = new HashMap<>();
    private final int depth;

    /**
     * @param commonestFirst in lower case
     * @param depth how many of those are candidates
     */
    SubtitleVocabulary(Lists lists, Dictionary dictionary, List<String> commonestFirst, int depth) {
        this.lists = lists;
        this.dictionary = dictionary;
        this.depth = depth;
        commonestFirst.forEach(word -> ranks.putIfAbsent(word, ranks.size()));
    }

    @Override
    public Set<String> candidates() {
        return dictionary.spellings().stream()
                .filter(word -> rarity(word) < depth)
                .collect(toSet());
    }

    @Override
    public Optional<String> objection(String word) {
        return lists.asksFor(word) || dictionary.isBaseWord().test(word) ? Optional.empty() : Optional.of("inflected");
    }

    @Override
    public double rarity(String word) {
        return ranks.getOrDefault(word.toLowerCase(Locale.ROOT), ranks.size());
    }

    @Override
    public @Nullable String definition(String word) {
        return lists.definitions().get(word);
    }
}
