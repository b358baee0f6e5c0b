package parlour.games.hangman.coach;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.words.catalogue.Word;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Secret;

/**
 * A catalogue's letters in the form that the search needs. Each key of its alphabet has a number, and each cell that
 * its words have is one char, a symbol: an ASCII letter is its own symbol, and any other cell gets a private one. So a
 * word is a string of symbols, and so is a guess.
 */
final class LetterTable {

    /** A set of letters is one long. */
    static final int MOST = Long.SIZE;

    /** The symbol of a cell that no word has. */
    static final char UNKNOWN = '?';

    private static final char ASCII = 0x80;
    private static final char FIRST_PRIVATE = 0xE000;

    private final Alphabet alphabet;
    private final List<String> labels = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<String, Character> symbols = new HashMap<>();
    private final StringBuilder symbolOfLetter = new StringBuilder();
    private final long[] lettersOfAscii = new long[ASCII];
    private final List<Long> lettersOfPrivate = new ArrayList<>();

    LetterTable(Alphabet alphabet, List<Word> words) {
        this.alphabet = alphabet;
        alphabet.keys().forEach(this::learn);
        for (Word word : words) {
            if (!isKnownAscii(word.text())) {
                cells(word.text()).forEach(this::learn);
            }
        }
    }

    private void learn(String cell) {
        if (symbols.containsKey(cell)) {
            return;
        }
        boolean ascii = cell.length() == 1 && cell.charAt(0) < ASCII;
        char symbol = ascii ? cell.charAt(0) : (char) (FIRST_PRIVATE + lettersOfPrivate.size());
        symbols.put(cell, symbol);
        long set = 0;
        for (String key : alphabet.keysOf(cell)) {
            if (numbers.putIfAbsent(key, count()) == null) {
                labels.add(cell);
                symbolOfLetter.append(symbol);
            }
            set |= LetterSets.of(numbers.getOrDefault(key, 0));
        }
        if (count() > MOST) {
            throw new IllegalArgumentException("The coach takes alphabets of up to " + MOST + " keys: " + alphabet);
        }
        if (ascii) {
            lettersOfAscii[symbol] = set;
        } else {
            lettersOfPrivate.add(set);
        }
    }

    int count() {
        return labels.size();
    }

    long all() {
        return -1L >>> (MOST - count());
    }

    /** The letters that show a symbol. */
    long in(char symbol) {
        if (symbol < ASCII) {
            return lettersOfAscii[symbol];
        }
        int index = symbol - FIRST_PRIVATE;
        return index >= 0 && index < lettersOfPrivate.size() ? lettersOfPrivate.get(index) : 0;
    }

    long in(String word) {
        long set = 0;
        for (int i = 0; i < word.length(); i++) {
            set |= in(word.charAt(i));
        }
        return set;
    }

    boolean isLetter(String guess) {
        return guess.length() == 1 && Long.bitCount(in(guess)) == 1;
    }

    int number(String letter) {
        return LetterSets.first(in(letter));
    }

    /** The guess of a letter. */
    String text(int letter) {
        return symbolOfLetter.substring(letter, letter + 1);
    }

    /** A guess of a letter as a player would type it. */
    String label(String letter) {
        return labels.get(number(letter));
    }

    /** A word of the catalogue, in symbols. */
    String word(String text) {
        if (isKnownAscii(text)) {
            return text;
        }
        var word = new StringBuilder();
        cells(text).forEach(cell -> word.append(symbols.get(cell)));
        return word.toString();
    }

    /** The guess that names a word, which has no case and only such accents as have keys. */
    String guessOf(String text) {
        return guess(text, alphabet.keysOf(text));
    }

    /** A guess in symbols, or as it is if it has a key that this alphabet lacks. */
    String guess(String text, List<String> keys) {
        var guess = new StringBuilder();
        for (String key : keys) {
            Integer number = numbers.get(key);
            if (number == null) {
                return text;
            }
            guess.append(symbolOfLetter.charAt(number));
        }
        return guess.isEmpty() || text.contentEquals(guess) ? text : guess.toString();
    }

    /** The symbol of any cell, given the keys that type it. */
    char symbol(String cell, List<String> keys) {
        Integer number = keys.size() == 1 ? numbers.get(keys.getFirst()) : null;
        return symbols.getOrDefault(cell, number == null ? UNKNOWN : symbolOfLetter.charAt(number));
    }

    private boolean isKnownAscii(String text) {
        return text.chars().allMatch(c -> c < ASCII && lettersOfAscii[c] != 0);
    }

    private List<String> cells(String text) {
        return Secret.of(text, alphabet).cells().stream().map(Secret.Cell::text).toList();
    }
}
