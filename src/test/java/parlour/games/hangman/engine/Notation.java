package parlour.games.hangman.engine;

import java.util.List;
import java.util.Random;
import parlour.rules.Move;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Secret;

/** Games written as their moves: guesses, {@code ?} for a hint and {@code !} for giving up, with spaces between. */
final class Notation {

    /** Makes each hint reveal the first hidden letter. */
    private static final Random FIRST = new Random() {
        @Override
        public int nextInt(int bound) {
            return 0;
        }
    };

    private Notation() {}

    static Hangman game(String word, int lives) {
        return game(word, Alphabet.of("en", false), lives);
    }

    static Hangman game(String word, Alphabet alphabet, int lives) {
        return new Hangman(Secret.of(word, alphabet), alphabet, lives, List.of());
    }

    /** Presses each key that shows something, and none of the others. */
    static Hangman pressRightKeys(Hangman start, List<String> keys) {
        Hangman game = start;
        for (String key : keys) {
            Move move = game.judge(key);
            if (!move.revealed().isEmpty() && !game.status().isOver()) {
                game = game.after(move);
            }
        }
        return game;
    }

    static Hangman play(Hangman start, String moves) {
        Hangman game = start;
        for (String move : moves.split(" ", -1)) {
            game = game.after(
                    switch (move) {
                        case "?" -> game.hint(FIRST);
                        case "!" -> Move.GIVE_UP;
                        default -> game.judge(move);
                    });
        }
        return game;
    }
}
