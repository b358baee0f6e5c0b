package parlour.words.letters;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What Unicode says of characters, whatever the language. */
public final class Characters {

    /** No code point below this one joins its neighbour. */
    private static final char FIRST_ACCENT = 0x300;

    private Characters() {}

    /** The text as a reader would count its characters: in graphemes. */
    public static List<String> of(String text) {
        if (text.length() == 1) {
            return List.of(text);
        }
        if (areSingle(text)) {
            return codePoints(text);
        }
        BreakIterator breaks = BreakIterator.getCharacterInstance(ULocale.ROOT);
        breaks.setText(text);
        List<String> characters = new ArrayList<>();
        for (int start = 0, end = breaks.next(); end != BreakIterator.DONE; start = end, end = breaks.next()) {
            characters.add(text.substring(start, end));
        }
        return Collections.unmodifiableList(characters);
    }

    /** The text for quoting in a sentence. If it reads from the right, invisible marks keep it from turning its neighbours. */
    public static String isolated(String text) {
        return Bidi.requiresBidi(text.toCharArray(), 0, text.length()) ? "\u2068" + text + "\u2069" : text;
    }

    /** Whether each char is surely a character by itself. */
    static boolean areSingle(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= FIRST_ACCENT) {
                return false;
            }
        }
        return true;
    }

    public static List<String> codePoints(String text) {
        return text.codePoints().mapToObj(Character::toString).toList();
    }

    /** Such as a soft hyphen or a zero-width space. */
    static boolean isInvisible(String character) {
        return character
                .codePoints()
                .allMatch(c -> UCharacter.hasBinaryProperty(c, UProperty.DEFAULT_IGNORABLE_CODE_POINT));
    }

    /** An accent, a vowel sign or a tone mark. */
    static boolean isMark(int codePoint) {
        int type = UCharacter.getType(codePoint);
        return type == UCharacter.NON_SPACING_MARK || type == UCharacter.COMBINING_SPACING_MARK;
    }

    /** Unicode files the apostrophes of Ukrainian and Hawaiian under letters, but people type any apostrophe there. */
    static boolean isLetterOrMark(int codePoint) {
        boolean apostrophe =
                UCharacter.UnicodeBlock.of(codePoint).equals(UCharacter.UnicodeBlock.SPACING_MODIFIER_LETTERS)
                        && UScript.getScript(codePoint) == UScript.COMMON;
        return (UCharacter.isLetter(codePoint) || isMark(codePoint))
                && !apostrophe
                && !UCharacter.hasBinaryProperty(codePoint, UProperty.DEFAULT_IGNORABLE_CODE_POINT);
    }

    /**
     * The scripts that a text's letters and signs belong to, as ICU's codes. Japanese has one set of sounds in two
     * shapes, which count as one script. What all scripts share, such as an accent, belongs to none.
     */
    public static Set<Integer> scripts(String text) {
        Set<Integer> scripts = new HashSet<>();

        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int codePoint = text.codePointAt(i);
            int script = UScript.getScript(codePoint);
            if (script != UScript.COMMON
                    && script != UScript.INHERITED
                    && (UCharacter.isLetter(codePoint) || isMark(codePoint))) {
                scripts.add(script == UScript.KATAKANA ? UScript.HIRAGANA : script);
            }
        }
        return scripts;
    }

    static int script(String character) {
        return UScript.getScript(character.codePointAt(0));
    }
}
