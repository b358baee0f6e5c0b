package parlour.words.letters;

import static java.util.Comparator.comparing;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.Collator;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Turns a language's text into the keys that type it. Two letters have the same key when the language sorts them as
 * one, unless its alphabet lists both. A key is a letter of that alphabet, or for any other letter a text that is only
 * good for comparing.
 */
public final class Spelling {

    private static final Normalizer2 NFC = Normalizer2.getNFCInstance();
    private static final Normalizer2 NFD = Normalizer2.getNFDInstance();
    private static final Normalizer2 FOLD = Normalizer2.getNFKCCasefoldInstance();

    /** The alphabetic scripts lie below this, which bounds what is remembered. */
    private static final char REMEMBERED_BELOW = 0x700;

    /** Arabic sorts it as ت, but it is written more like ه, and a reader looks for it on a key of its own. */
    private static final String TEH_MARBUTA = "ة";

    private static final String HAMZA_ABOVE = "\u0654";

    private final Locale locale;
    private final boolean strictAccents;
    private final Exemplars exemplars;
    private final Collator collator;

    /** The key of each letter of the alphabet, found by any letter that sorts as it does. */
    private final NavigableMap<String, String> keys;

    /** Letters that have a key although they sort as others do, such as Lithuanian {@code y} and German {@code ß}. */
    private final Set<String> apart = new HashSet<>();

    private final Map<String, List<String>> remembered = new ConcurrentHashMap<>();

    /** @param language a BCP 47 tag, which may choose a sort order */
    Spelling(String language, boolean strictAccents, Exemplars exemplars) {
        this.locale = Locale.forLanguageTag(language);
        this.strictAccents = strictAccents;
        this.exemplars = exemplars;
        collator = Collator.getInstance(ULocale.forLanguageTag(language));
        collator.setStrength(Collator.PRIMARY);
        collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
        collator.freeze();
        keys = new TreeMap<>(collator);
        exemplars.letters().stream()
                .filter(letter -> isLetter(letter) && Characters.script(letter) != UScript.HAN)
                .sorted(comparing(letter -> !exemplars.headings().contains(letter)))
                .forEach(this::learn);
    }

    private void learn(String letter) {
        String sortsAs = keys.get(letter);
        if (isSeveral(FOLD.normalize(letter))) {
            apart.add(letter);
        } else if (sortsAs == null) {
            if (halves(letter).isEmpty()) {
                keys.put(letter, letter);
            }
        } else if (exemplars.headings().contains(letter) || (letter.equals(TEH_MARBUTA) && sortsAs.equals("ت"))) {
            apart.add(letter);
        } else if (!exemplars.headings().contains(sortsAs) && isPlainer(letter, sortsAs)) {
            keys.put(letter, letter);
        }
    }

    /** Of letters that share a key, the plainest has the shortest name: without SMALL, FINAL or WITH ACUTE. */
    static boolean isPlainer(String letter, String other) {
        return UCharacter.getName(letter, "").length()
                < UCharacter.getName(other, "").length();
    }

    /** The language's order, in which accents and case break ties. */
    public Collator order() {
        Collator order = collator.cloneAsThawed();
        order.setStrength(Collator.IDENTICAL);
        return order;
    }

    public String lowerCase(String text) {
        return text.toLowerCase(locale);
    }

    /** Accents and fillers, such as the Arabic tatweel, have no place in the sort order, and are no letters. */
    public boolean isLetter(String character) {
        int first = character.codePointAt(0);
        return first < 0x80
                ? Character.isLetter(first)
                : Characters.isLetterOrMark(first) && !collator.equals(Character.toString(first), "");
    }

    /** A mark with a key of its own on its script's keyboards, such as a Thai tone mark. */
    public boolean isSign(String character) {
        return Characters.isMark(character.codePointAt(0))
                && (Characters.script(character) != UScript.INHERITED
                        || exemplars.letters().contains(character));
    }

    public boolean isDigraph(String text) {
        return exemplars.digraphs().contains(lowerCase(text));
    }

    /** The keys that type one character; none if it is not a letter. */
    public List<String> keysOf(String character) {
        if (character.length() > 1 || character.charAt(0) >= REMEMBERED_BELOW) {
            return spell(character);
        }
        List<String> known = remembered.get(character);
        return known != null ? known : remembered.computeIfAbsent(character, this::spell);
    }

    public List<String> keysOf(List<String> characters) {
        List<String> all = new ArrayList<>();
        characters.forEach(character -> all.addAll(keysOf(character)));
        return all;
    }

    /** The keys of a whole word, where {@code ss} passes for {@code ß} and, unless accents count, е for ё. */
    public List<String> looseKeysOf(List<String> characters) {
        List<String> loose = new ArrayList<>();
        for (String key : keysOf(characters)) {
            if (!apart.contains(key)) {
                loose.add(key);
            } else if (!strictAccents && !NFD.isNormalized(key)) {
                loose.add(keys.getOrDefault(key, key));
            } else {
                loose.addAll(Characters.codePoints(FOLD.normalize(key)));
            }
        }
        return loose;
    }

    /** Case goes first, because the Turkish collator files {@code î} under {@code i} but {@code Î} under {@code ı}. */
    private List<String> spell(String character) {
        return isLetter(character) ? spellParts(NFC.normalize(lowerCase(character))) : List.of();
    }

    private List<String> spellParts(String text) {
        return Characters.codePoints(text).stream()
                .flatMap(part -> spellPart(part).stream())
                .toList();
    }

    private List<String> spellPart(String part) {
        if (!Characters.isLetterOrMark(part.codePointAt(0))) {
            return List.of();
        }
        if (Characters.script(part) == UScript.HANGUL) {
            return Hangul.keysOf(part);
        }
        if (apart.contains(part)) {
            return List.of(part);
        }
        if (!FOLD.isNormalized(part)) {
            // By way of the language's capitals, which spell the Armenian ligature և as its speakers do.
            return spellParts(FOLD.normalize(UCharacter.toUpperCase(locale, part)));
        }
        String key = keys.get(part);
        List<String> halves = key == null ? halves(part) : List.of();
        if (!halves.isEmpty()) {
            return halves;
        }
        if (strictAccents) {
            return List.of(part);
        }
        // ؤ and ئ may sort as the hamza that they carry, but a reader sees the letter under it.
        String decomposed = NFD.normalize(part);
        if (decomposed.length() == 2 && decomposed.endsWith(HAMZA_ABOVE) && !part.equals(key)) {
            String seat = decomposed.substring(0, 1);
            if (key == null || keys.containsKey(seat)) {
                return spellPart(seat);
            }
        }
        if (key != null) {
            return List.of(key);
        }
        return isLetter(part)
                ? List.of(
                        HexFormat.of().formatHex(collator.getCollationKey(part).toByteArray()))
                : List.of();
    }

    /** The two keys that a ligature such as {@code œ} sorts as; none for any other letter. */
    private List<String> halves(String letter) {
        Map.Entry<String, String> before = keys.lowerEntry(letter);
        if (before == null
                || !UCharacter.isLowerCase(letter.codePointAt(0))
                || (strictAccents && !NFD.isNormalized(letter))) {
            return List.of();
        }
        String first = before.getValue();
        return keys.values().stream()
                .filter(second -> collator.equals(first + second, letter))
                .findFirst()
                .map(second -> List.of(first, second))
                .orElse(List.of());
    }

    private static boolean isSeveral(String text) {
        return text.codePointCount(0, text.length()) > 1;
    }
}
