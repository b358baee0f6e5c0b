package parlour.words.catalogue;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a language's public data says about its words. */
interface Vocabulary {

    /** The words to consider, besides those that the project's lists ask for. */
    Set<String> candidates();

    /** Why the word cannot be a secret. */
    Optional<String> objection(String word);

    /** Higher for a word that is said less often. */
    double rarity(String word);

    /** The project's own if it has one. */
    @Nullable String definition(String word);
}
