package parlour.words.catalogue;

import com.ibm.icu.text.Collator;
import com.ibm.icu.util.ULocale;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Decides which of a language's words enter its catalogue. */
final class Selection {

    private static final Pattern SHAPE = Pattern.compile("\\p{L}\\p{Ll}{3,11}");

    private final Vocabulary vocabulary;
    private final Lists lists;
    private final Set<String> flagged;
    private final SortedSet<String> words;
    private final SortedMap<String, String> rejections = new TreeMap<>();

    /** @param flagged the words of the public lists of offensive words, in lower case */
    Selection(String language, Vocabulary vocabulary, Lists lists, Set<String> flagged) {
        this.vocabulary = vocabulary;
        this.lists = lists;
        this.flagged = flagged;
        words = new TreeSet<>(byLetters(language));
        SortedSet<String> candidates = new TreeSet<>(vocabulary.candidates());
        candidates.removeIf(SHAPE.asMatchPredicate().negate());
        candidates.addAll(lists.askedFor());
        for (String word : candidates) {
            objection(word).ifPresentOrElse(reason -> rejections.put(word, reason), () -> words.add(word));
        }
    }

    /** The language's alphabetical order, in which words that differ only in case or accents are equal. */
    static Collator byLetters(String language) {
        Collator collator = Collator.getInstance(ULocale.forLanguageTag(language));
        collator.setStrength(Collator.PRIMARY);
        return collator;
    }

    /** Whether the definition holds the word, even inside a longer one or with other accents. */
    static boolean givesAway(String definition, String word) {
        return withoutAccents(definition).contains(withoutAccents(word));
    }

    private static String withoutAccents(String text) {
        return Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "");
    }

    /** In alphabetical order. */
    List<String> words() {
        return List.copyOf(words);
    }

    /** Why each other candidate was left out. */
    SortedMap<String, String> rejections() {
        return rejections;
    }

    private Optional<String> objection(String word) {
        if (!SHAPE.matcher(word).matches()) {
            return Optional.of("shape");
        } else if (lists.denied().contains(word)) {
            return Optional.of("denied");
        } else if (lists.omitted().contains(word)) {
            return Optional.of("omitted");
        } else if (!lists.allowed().contains(word) && flagged.contains(word.toLowerCase(Locale.ROOT))) {
            return Optional.of("flagged");
        }
        // No guess could tell two words with the same letters apart.
        return vocabulary
                .objection(word)
                .or(() -> words.contains(word)
                        ? Optional.of("same letters as " + words.tailSet(word).first())
                        : Optional.empty());
    }
}
