package parlour.games.hangman.coach;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Tries every letter and every whole word at every turn, with no pruning and none of the coach's code. */
final class BruteForce {

    record Score(int losses, int misses) {

        static final Comparator<Score> ORDER = comparingInt(Score::losses).thenComparingInt(Score::misses);

        Score plus(Score other) {
            return new Score(losses + other.losses, misses + other.misses);
        }
    }

    private record State(List<String> words, int lives) {}

    private static final String MISS = "";

    private final Map<State, Score> known = new HashMap<>();

    Score best(List<String> words, int lives) {
        if (lives == 0 || words.size() == 1) {
            return new Score(lives == 0 ? words.size() : 0, 0);
        }
        var state = new State(words, lives);
        if (!known.containsKey(state)) {
            Stream<String> letters = Stream.of(String.join("", words).split("")).distinct();
            Score best = Stream.concat(letters, words.stream())
                    .filter(guess -> answers(words, guess).size() > 1)
                    .map(guess -> after(words, lives, guess))
                    .min(Score.ORDER)
                    .orElseThrow();
            known.put(state, best);
        }
        return known.get(state);
    }

    Score after(List<String> words, int lives, String guess) {
        return answers(words, guess).entrySet().stream()
                .map(answer -> answer.getKey().equals(MISS)
                        ? best(answer.getValue(), lives - 1)
                                .plus(new Score(0, answer.getValue().size()))
                        : best(answer.getValue(), lives))
                .reduce(new Score(0, 0), Score::plus);
    }

    private static Map<String, List<String>> answers(List<String> words, String guess) {
        return words.stream().collect(groupingBy(word -> {
            if (!word.contains(guess)) {
                return MISS;
            }
            return guess.length() > 1
                    ? word
                    : word.replace(guess.charAt(0), '*').replaceAll("[a-z]", "_");
        }));
    }
}
