package parlour.words.letters;

import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;

/**
 * What a language counts as a letter, and which letters it counts as equal.
 *
 * @param language a BCP 47 tag without extensions
 * @param strictAccents whether only case is ignored
 */
public record Alphabet(String language, boolean strictAccents) {

    public static final String ENGLISH = "en";

    /** Extensions are dropped, because a tag such as {@code en-u-kc-true} would make case matter. */
    public static Alphabet of(String tag, boolean strictAccents) {
        try {
            Locale locale = new Locale.Builder()
                    .setLanguageTag(tag.strip().replace('_', '-'))
                    .clearExtensions()
                    .setVariant("")
                    .build();
            if (locale.getLanguage().length() == 2 || locale.getLanguage().length() == 3) {
                return new Alphabet(locale.toLanguageTag(), strictAccents);
            }
        } catch (IllformedLocaleException _) {
            throw notATag();
        }
        throw notATag();
    }

    /** The language without its script or region. */
    public String baseLanguage() {
        int end = language.indexOf('-');
        return end < 0 ? language : language.substring(0, end);
    }

    /** The keys of the language, in its order. */
    public List<String> keys() {
        return WritingSystem.of(this).keyboard().keys();
    }

    /**
     * The keys to show for a secret: those of the language if they can type it, and otherwise others that can.
     *
     * @param seed the same seed gives the same keys; it must stay as hidden as the secret
     */
    public List<String> keysFor(Secret secret, long seed) {
        return WritingSystem.of(this).keyboard().keysFor(secret, seed);
    }

    /** The keys that type a text. A letter outside the language has one that is equal only to its own kind's. */
    public List<String> keysOf(String text) {
        return spelling().keysOf(Characters.of(text));
    }

    public Spelling spelling() {
        return WritingSystem.of(this).spelling();
    }

    private static Refusal notATag() {
        return Problem.INVALID_REQUEST.because("language.not-a-tag").field("language");
    }
}
