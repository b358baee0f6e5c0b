package parlour.hangman.engine;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.Collator;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import parlour.rules.InvalidOptionException;

/**
 * What a language counts as a letter, and which letters it counts as equal.
 *
 * @param language a BCP 47 tag without extensions
 * @param strictAccents whether only case is ignored
 */
public record Alphabet(String language, boolean strictAccents) {

    public static final String ENGLISH = "en";

    private static final LoadingCache<String, Collator> COLLATORS =
            Caffeine.newBuilder().maximumSize(64).build(Alphabet::primaryCollator);

    private static final LoadingCache<String, Locale> LOCALES =
            Caffeine.newBuilder().maximumSize(64).build(Locale::forLanguageTag);

    /** Extensions are dropped, because a tag such as {@code en-u-kc-true} would make case matter. */
    public static Alphabet of(String tag, boolean strictAccents) {
        try {
            Locale locale = new Locale.Builder()
                    .setLanguageTag(tag.replace('_', '-'))
                    .clearExtensions()
                    .setVariant("")
                    .build();
            if (locale.getLanguage().length() == 2 || locale.getLanguage().length() == 3) {
                return new Alphabet(locale.toLanguageTag(), strictAccents);
            }
        } catch (IllformedLocaleException e) {
            throw notATag();
        }
        throw notATag();
    }

    public boolean isEnglish() {
        return language.equals(ENGLISH) || language.startsWith(ENGLISH + "-");
    }

    /** The text as a reader would count its characters: in graphemes. */
    List<String> characters(String text) {
        if (text.length() == 1) {
            return List.of(text);
        }
        BreakIterator breaks = BreakIterator.getCharacterInstance(ULocale.ROOT);
        breaks.setText(text);
        List<String> characters = new ArrayList<>();
        for (int start = 0, end = breaks.next(); end != BreakIterator.DONE; start = end, end = breaks.next()) {
            characters.add(text.substring(start, end));
        }
        return characters;
    }

    /** Unicode files some fillers, such as the Arabic tatweel, under letters; no player would guess those. */
    boolean isLetter(String character) {
        int first = character.codePointAt(0);
        return UCharacter.isLetter(first)
                && !UCharacter.hasBinaryProperty(first, UProperty.DEFAULT_IGNORABLE_CODE_POINT)
                && !COLLATORS.get(language).equals(character, "");
    }

    /** Case goes first, because the Turkish collator files {@code î} under {@code i} but {@code Î} under {@code ı}. */
    boolean same(String letter, String other) {
        return strictAccents
                ? folded(letter).equals(folded(other))
                : COLLATORS.get(language).equals(lowerCase(letter), lowerCase(other));
    }

    String lowerCase(String text) {
        return text.toLowerCase(LOCALES.get(language));
    }

    /** The letter of {@code a} to {@code z} that would reveal this one. */
    public Optional<Character> plainLetter(String letter) {
        for (char c = 'a'; c <= 'z'; c++) {
            if (same(letter, String.valueOf(c))) {
                return Optional.of(c);
            }
        }
        return Optional.empty();
    }

    /** The letters of a guess, each as its {@link #plainLetter} if it has one. */
    public String plain(String guess) {
        return characters(guess).stream()
                .filter(this::isLetter)
                .map(letter -> plainLetter(letter).map(String::valueOf).orElse(letter))
                .collect(Collectors.joining());
    }

    private String folded(String letter) {
        return Normalizer2.getNFKCCasefoldInstance().normalize(lowerCase(letter));
    }

    private static Collator primaryCollator(String language) {
        Collator collator = Collator.getInstance(ULocale.forLanguageTag(language));
        collator.setStrength(Collator.PRIMARY);
        collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
        return collator.freeze();
    }

    private static InvalidOptionException notATag() {
        return new InvalidOptionException("'language' must be a BCP 47 tag, such as en, es or pt-BR.");
    }
}
