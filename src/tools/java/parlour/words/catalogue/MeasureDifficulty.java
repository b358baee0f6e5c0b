package parlour.words.catalogue;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import parlour.rules.Difficulty;

/** Plays each whole catalogue with players that had no part in grading it, and prints how each difficulty goes. */
public final class MeasureDifficulty {

    private static final int LIVES = 6;

    private MeasureDifficulty() {}

    public static void main(String[] args) {
        Catalogue.languages().forEach(MeasureDifficulty::measure);
    }

    private static void measure(String language) {
        Catalogue catalogue = Catalogue.load(language);
        List<Spelling> words = Spelling.of(
                language, catalogue.words(null, null).stream().map(Word::text).toList());
        Guesser guesser = new Guesser(words);
        Map<String, Map<String, Integer>> players = new LinkedHashMap<>();
        players.put("grading guesser, new seed", words.stream().collect(toMap(Spelling::text, word ->
                (int) guesser.meanMisses(word, 1, 2))));
        players.put("knows every word", missesKnowing(words));
        players.put("fixed letter order", missesInFixedOrder(words));
        players.forEach((name, player) -> {
            for (Difficulty difficulty : Difficulty.values()) {
                List<Integer> misses = catalogue.words(difficulty, null).stream()
                        .map(word -> player.get(word.text()))
                        .toList();
                System.out.printf(
                        Locale.ROOT,
                        "%s %-26s %-6s %5.2f misses, wins %5.1f%% with %d lives%n",
                        language,
                        name,
                        difficulty,
                        misses.stream().mapToInt(Integer::intValue).average().orElseThrow(),
                        100.0 * misses.stream().filter(count -> count < LIVES).count() / misses.size(),
                        LIVES);
            }
        });
    }

    /** For a player who ignores the board, and goes through the letters from the one that most of these words have. */
    static Map<String, Integer> missesInFixedOrder(List<Spelling> words) {
        int[] counts = Spelling.wordsWithEachLetter(words);
        return words.stream().collect(toMap(Spelling::text, word -> {
            int guessed = 0;
            while (!word.isShownBy(guessed)) {
                guessed |= 1 << commonestUnguessed(counts, guessed);
            }
            return word.missesAmong(guessed);
        }));
    }

    /** For a player who knows these words, and always guesses the letter found in most of those that still fit. */
    static Map<String, Integer> missesKnowing(List<Spelling> words) {
        Map<String, Integer> misses = new HashMap<>();
        words.stream()
                .collect(groupingBy(spelling -> spelling.text().length()))
                .values()
                .forEach(sameLength -> playAll(sameLength, 0, misses));
        return misses;
    }

    private static void playAll(List<Spelling> fitting, int guessed, Map<String, Integer> misses) {
        if (fitting.size() == 1) {
            misses.put(fitting.get(0).text(), fitting.get(0).missesAmong(guessed));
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
