package parlour.games.hangman.coach;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import parlour.games.hangman.engine.Hangman;
import parlour.games.hangman.engine.ShownWord;
import parlour.rules.Move;
import parlour.rules.Status;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Secret.Cell;

/**
 * Puts what a player sees of a game into the coach's terms. Nothing that is still hidden gets through.
 *
 * @param keyboard the keys that the game shows
 */
record PositionReader(LetterTable letters, WordSource source, List<String> keyboard) {

    Position position(Hangman game) {
        Set<String> tried = withoutKeys(game.alphabet());
        for (Move move : game.moves()) {
            String guess = guess(game.alphabet(), move.text());
            if (!move.is(Move.Kind.GIVE_UP) && (move.revealed().isEmpty() || letters.isLetter(guess))) {
                tried.add(guess);
            }
        }
        List<Cell> cells = game.secret().cells();
        var pattern = new StringBuilder();
        for (String shown : game.shown()) {
            if (shown != null && cells.get(pattern.length()).isLetter()) {
                pattern.append(letters.symbol(shown, game.alphabet().keysOf(shown)));
            } else {
                pattern.append(shown == null ? Position.HIDDEN : ' ');
            }
        }
        return new Position(source, pattern.toString(), tried, game.remaining());
    }

    Position position(ShownWord word, int lives) {
        Alphabet alphabet = word.alphabet();
        Set<String> tried = withoutKeys(alphabet);
        word.misses().forEach(miss -> tried.add(guess(alphabet, miss)));
        word.letters().stream()
                .map(letter -> guess(alphabet, letter))
                .filter(letters::isLetter)
                .forEach(tried::add);
        var pattern = new StringBuilder();
        for (String cell : word.cells()) {
            if (alphabet.spelling().isLetter(cell)) {
                pattern.append(letters.symbol(alphabet.spelling().lowerCase(cell), alphabet.keysOf(cell)));
            } else {
                pattern.append(cell.equals(ShownWord.BLANK) ? Position.HIDDEN : ' ');
            }
        }
        return new Position(source, pattern.toString(), tried, lives);
    }

    /** One for each of the game's guesses. */
    List<Step> steps(Hangman game) {
        List<Step> steps = new ArrayList<>();
        Hangman before = new Hangman(game.secret(), game.alphabet(), game.lives(), List.of());
        for (Move move : game.moves()) {
            Hangman after = new Hangman(game.secret(), game.alphabet(), game.lives(), move.appendedTo(before.moves()));
            if (move.is(Move.Kind.GUESS)) {
                String guess = guess(game.alphabet(), move.text());
                boolean named = !letters.isLetter(guess) && after.status() == Status.WON;
                steps.add(new Step(
                        position(before),
                        named ? guess(game.alphabet(), game.secret().text()) : guess,
                        position(after)));
            }
            before = after;
        }
        return steps;
    }

    /** A letter that has no key on show is as surely absent as one that has missed. */
    private Set<String> withoutKeys(Alphabet alphabet) {
        Set<String> absent = new HashSet<>();
        long offered = 0;
        for (String key : keyboard) {
            offered |= letters.in(guess(alphabet, key));
        }
        for (long rest = letters.all() & ~offered; rest != 0; rest = LetterSets.withoutFirst(rest)) {
            absent.add(letters.text(LetterSets.first(rest)));
        }
        return absent;
    }

    private String guess(Alphabet alphabet, String text) {
        return letters.guess(text, alphabet.keysOf(text));
    }
}
