package parlour.hangman.words;

import static java.util.stream.Collectors.groupingBy;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;
import parlour.rules.Difficulty;

/** Plays the whole catalogue with players that had no part in grading it, and prints how each difficulty goes. */
public final class MeasureDifficulty {

    private static final String ENGLISH_ORDER = "etaoinshrdlcumwfgypbvkjxqz";
    private static final int LIVES = 6;

    private MeasureDifficulty() {}

    public static void main(String[] args) {
        Catalogue catalogue = Catalogue.load("en");
        List<String> words =
                catalogue.words(null, null).stream().map(Word::text).toList();
        Guesser guesser = new Guesser(words);
        Map<String, ToIntFunction<String>> players = new LinkedHashMap<>();
        players.put("grading guesser, new seed", word -> (int) guesser.meanMisses(word, 1, 2));
        players.put("fixed letter order", MeasureDifficulty::missesInEnglishOrder);
        players.put("knows every word", missesKnowing(words)::get);
        players.forEach((name, player) -> {
            for (Difficulty difficulty : Difficulty.values()) {
                List<Integer> misses = catalogue.words(difficulty, null).stream()
                        .map(word -> player.applyAsInt(word.text()))
                        .toList();
                System.out.printf(
                        Locale.ROOT,
                        "%-26s %-6s %5.2f misses, wins %5.1f%% with %d lives%n",
                        name,
                        difficulty,
                        misses.stream().mapToInt(Integer::intValue).average().orElseThrow(),
                        100.0 * misses.stream().filter(count -> count < LIVES).count() / misses.size(),
                        LIVES);
            }
        });
    }

    /** For a player who ignores the board and goes through the letters from the commonest in English text. */
    static int missesInEnglishOrder(String word) {
        int guesses = 1 + word.chars().map(ENGLISH_ORDER::indexOf).max().orElseThrow();
        return guesses - (int) word.chars().distinct().count();
    }

    /** For a player who knows these words, and always guesses the letter found in most of those that still fit. */
    static Map<String, Integer> missesKnowing(List<String> words) {
        Map<String, Integer> misses = new HashMap<>();
        words.stream()
                .map(Spelling::of)
                .collect(groupingBy(spelling -> spelling.text().length()))
                .values()
                .forEach(sameLength -> playAll(sameLength, 0, misses));
        return misses;
    }

    private static void playAll(List<Spelling> fitting, int guessed, Map<String, Integer> misses) {
        if (fitting.size() == 1) {
            misses.put(
                    fitting.get(0).text(),
                    Integer.bitCount(guessed & ~fitting.get(0).letters()));
            return;
        }
        int letter = commonestUnguessed(Spelling.wordsWithEachLetter(fitting), guessed);
        fitting.stream()
                .collect(groupingBy(spelling -> spelling.positions()[letter]))
                .values()
                .forEach(alike -> playAll(alike, guessed | 1 << letter, misses));
    }

    private static int commonestUnguessed(int[] counts, int guessed) {
        int best = -1;
        for (int letter = 0; letter < counts.length; letter++) {
            if ((guessed >> letter & 1) == 0 && (best < 0 || counts[letter] > counts[best])) {
                best = letter;
            }
        }
        return best;
    }
}
