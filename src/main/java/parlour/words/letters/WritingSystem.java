package parlour.words.letters;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.ibm.icu.text.Collator;
import com.ibm.icu.util.ULocale;
import java.util.List;

/**
 * What is worked out once for an {@link Alphabet}.
 *
 * @param wordSpellings the ways to type a whole word: {@code spelling}, and that of the phone book if the language has
 *     one, as German has with {@code ae} for {@code ä}
 */
public record WritingSystem(Spelling spelling, List<Spelling> wordSpellings, Keyboard keyboard) {

    private static final LoadingCache<Alphabet, WritingSystem> KNOWN =
            Caffeine.newBuilder().executor(Runnable::run).maximumSize(128).build(WritingSystem::load);

    public static WritingSystem of(Alphabet alphabet) {
        return KNOWN.get(alphabet);
    }

    private static WritingSystem load(Alphabet alphabet) {
        String tag = alphabet.language();
        Exemplars exemplars = Exemplars.of(tag);
        var spelling = new Spelling(tag, alphabet.strictAccents(), exemplars);
        boolean phoneBook = !alphabet.strictAccents()
                && List.of(Collator.getKeywordValuesForLocale("collation", ULocale.forLanguageTag(tag), false))
                        .contains("phonebook");
        return new WritingSystem(
                spelling,
                phoneBook
                        ? List.of(spelling, new Spelling(tag + "-u-co-phonebk", false, exemplars))
                        : List.of(spelling),
                new Keyboard(spelling, exemplars));
    }
}
