package parlour.games.hangman.coach;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.rules.Difficulty;

/** The other side of the table: holds a lower-case secret and answers guesses. */
record Table(String secret) {

    /** The {@link Cost} of a player's games on each of the words, which share one opening. */
    static long cost(List<String> words, Position opening, Function<Position, String> player) {
        long cost = 0;
        for (String word : words) {
            List<Step> steps = new Table(word).play(opening, player);
            int left = steps.get(steps.size() - 1).after().lives();
            cost += Cost.of(left == 0 ? 1 : 0, opening.lives() - left);
        }
        return cost;
    }

    Position opening(@Nullable Difficulty difficulty, int lives) {
        return new Position(new WordSource(true, difficulty, null), pattern(Set.of()), Set.of(), lives);
    }

    Step answer(Position before, String guess) {
        Set<String> tried = new HashSet<>(before.tried());
        boolean named = guess.equals(secret);
        if (!named) {
            tried.add(guess);
        }
        boolean hit = named || (guess.length() == 1 && secret.contains(guess));
        String pattern = pattern(named ? Set.copyOf(List.of(secret.split(""))) : tried);
        int lives = hit ? before.lives() : before.lives() - 1;
        return new Step(before, guess, new Position(before.source(), pattern, tried, lives));
    }

    List<Step> play(Position opening, Function<Position, String> player) {
        List<Step> steps = new ArrayList<>();
        Position position = opening;
        while (!isOver(position)) {
            Step step = answer(position, player.apply(position));
            steps.add(step);
            position = step.after();
        }
        return steps;
    }

    /** Makes the guesses in order, as long as the game lasts. */
    List<Step> play(int lives, List<String> guesses) {
        List<Step> steps = new ArrayList<>();
        Position position = opening(null, lives);
        for (int i = 0; i < guesses.size() && !isOver(position); i++) {
            steps.add(answer(position, guesses.get(i)));
            position = steps.get(i).after();
        }
        return steps;
    }

    private static boolean isOver(Position position) {
        return position.lives() == 0 || !position.pattern().contains("_");
    }

    private String pattern(Set<String> shown) {
        return secret.chars()
                .mapToObj(Character::toString)
                .map(letter -> letter.equals(" ")
                        ? " "
                        : !shown.contains(letter) ? "_" : Coaches.LETTERS.isLetter(letter) ? letter : "?")
                .collect(joining());
    }
}
