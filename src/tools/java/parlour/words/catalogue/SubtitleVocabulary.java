package parlour.words.catalogue;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words of a dictionary that are among the commonest in film subtitles. It has no definitions. */
final class SubtitleVocabulary implements Vocabulary {

    private final Lists lists;
    private final Dictionary dictionary;
    private final Set<String> commonest;

    /** @param commonest in lower case */
    SubtitleVocabulary(Lists lists, Dictionary dictionary, List<String> commonest) {
        this.lists = lists;
        this.dictionary = dictionary;
        this.commonest = Set.copyOf(commonest);
    }

    @Override
    public Set<String> candidates() {
        return dictionary.spellings().stream()
                .filter(word -> commonest.contains(word.toLowerCase(Locale.ROOT)))
                .collect(toSet());
    }

    @Override
    public boolean isAskedFor(String word) {
        return lists.asksFor(word);
    }

    @Override
    public Optional<String> objection(String word) {
        return isAskedFor(word) || dictionary.isBaseWord().test(word) ? Optional.empty() : Optional.of("inflected");
    }

    @Override
    public boolean isFamiliar(String word) {
        return true;
    }

    @Override
    public @Nullable String definition(String word) {
        return null;
    }
}
