package parlour.hangman.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import parlour.hangman.engine.Secret.Cell;
import parlour.rules.InvalidGuessException;
import parlour.rules.Move;
import parlour.rules.Move.Kind;
import parlour.rules.Plural;

/** Decides what a guess or a hint reveals. This is the only part of play that compares letters. */
final class Referee {

    private static final int MAX_GUESS_CODE_POINTS = 2 * Secret.MAX_CODE_POINTS;

    private final Hangman game;
    private final Alphabet alphabet;
    private final List<Cell> cells;

    Referee(Hangman game) {
        this.game = game;
        this.alphabet = game.alphabet();
        this.cells = game.secret().cells();
    }

    Move judge(String guess) {
        if (guess.codePointCount(0, guess.length()) <= MAX_GUESS_CODE_POINTS) {
            List<String> characters = alphabet.characters(guess);
            List<String> letters = lettersAmong(characters);
            if (characters.size() == 1 && letters.size() == 1) {
                return move(guess, letters, positionsOf(guess));
            }
            if (letters.size() == game.secret().letterCount()) {
                return wholeWord(guess, letters);
            }
        }
        throw new InvalidGuessException("A guess must be a single letter, or the whole word with its %s."
                .formatted(Plural.of(game.secret().letterCount(), "letter", "letters")));
    }

    Move hint(RandomGenerator random) {
        List<Integer> hidden = positions(Cell::isLetter);
        game.moves().forEach(move -> hidden.removeAll(move.revealed()));
        String letter = cells.get(hidden.get(random.nextInt(hidden.size()))).text();
        return new Move(Kind.HINT, alphabet.lowerCase(letter), positionsOf(letter));
    }

    private Move wholeWord(String guess, List<String> letters) {
        List<Integer> all = positions(Cell::isLetter);
        boolean right =
                spellAlike(letters, all.stream().map(i -> cells.get(i).text()).toList());
        return move(guess, letters, right ? all : List.of());
    }

    private Move move(String guess, List<String> letters, List<Integer> revealed) {
        for (Move earlier : game.moves()) {
            // Equal guesses reveal the same, and that is cheaper to compare than their letters.
            if (earlier.revealed().equals(revealed)
                    && spellAlike(letters, lettersAmong(alphabet.characters(earlier.text())))) {
                return new Move(Kind.REPEAT, alphabet.lowerCase(guess), revealed);
            }
        }
        return new Move(Kind.GUESS, alphabet.lowerCase(guess), revealed);
    }

    private boolean spellAlike(List<String> letters, List<String> others) {
        if (letters.size() != others.size()) {
            return false;
        }
        for (int i = 0; i < letters.size(); i++) {
            if (!alphabet.same(letters.get(i), others.get(i))) {
                return false;
            }
        }
        return true;
    }

    private List<String> lettersAmong(List<String> characters) {
        return characters.stream().filter(alphabet::isLetter).toList();
    }

    private List<Integer> positionsOf(String letter) {
        return positions(cell -> cell.isLetter() && alphabet.same(cell.text(), letter));
    }

    private List<Integer> positions(Predicate<Cell> wanted) {
        List<Integer> positions = new ArrayList<>();
        for (int i = 0; i < cells.size(); i++) {
            if (wanted.test(cells.get(i))) {
                positions.add(i);
            }
        }
        return positions;
    }
}
