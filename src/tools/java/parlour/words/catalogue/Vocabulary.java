package parlour.words.catalogue;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a language's public data says about its words. */
interface Vocabulary {

    /** The words to consider, besides those that the project's lists ask for. */
    Set<String> candidates();

    /** Whether a list vouches for the word, which may then be rare or look inflected. */
    boolean isAskedFor(String word);

    /** Why the word cannot be a secret. */
    Optional<String> objection(String word);

    /** Whether the word is common enough to be easy. */
    boolean isFamiliar(String word);

    @Nullable String definition(String word);
}
