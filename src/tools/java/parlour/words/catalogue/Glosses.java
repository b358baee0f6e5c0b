package parlour.words.catalogue;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Those of FreeDict's definitions that are fit for a classroom, for words that have none of the project's own. */
final class Glosses {

    private final String language;
    private final FreeDict dictionary;
    private final Lists lists;
    private final Set<String> denied;
    private final Set<String> refused;

    Glosses(String language, FreeDict dictionary, Lists lists) throws IOException {
        this.language = language;
        this.dictionary = dictionary;
        this.lists = lists;
        denied = lists.denied().stream()
                .map(word -> word.toLowerCase(Locale.ROOT))
                .collect(toSet());
        refused = Lists.entries(language, "undefined.txt");
    }

    Optional<String> of(String word) {
        return dictionary
                .definition(word)
                .filter(_ -> !refused.contains(word) && !lists.definitions().containsKey(word))
                .filter(gloss -> !Selection.givesAway(gloss, word))
                .filter(gloss -> !lists.unfit().matcher(gloss).find())
                .filter(gloss -> Arrays.stream(gloss.toLowerCase(Locale.ROOT).split("\\P{L}+", -1))
                        .noneMatch(denied::contains))
                .map(this::asPhrase);
    }

    /** French glosses start with a capital, as sentences do. A German one's capital is that of a noun. */
    private String asPhrase(String gloss) {
        return language.equals("de") ? gloss : gloss.substring(0, 1).toLowerCase(Locale.ROOT) + gloss.substring(1);
    }
}
