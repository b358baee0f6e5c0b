package parlour.games.hangman.coach;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import parlour.games.hangman.engine.Hangman;
import parlour.rules.Move;
import parlour.rules.Status;
import parlour.words.letters.Secret.Cell;

/**
 * Puts what a player sees of a game into the coach's terms. Nothing that is still hidden gets through.
 *
 * @param keyboard the keys that the game shows
 */
record PositionReader(LetterTable letters, WordSource source, List<String> keyboard) {

    Position position(Hangman game) {
        Set<String> tried = new HashSet<>();
        // A letter that has no key on show is as surely absent as one that has missed.
        long offered = 0;
        for (String key : keyboard) {
            offered |= letters.in(guess(game, key));
        }
        for (long rest = letters.all() & ~offered; rest != 0; rest = LetterSets.withoutFirst(rest)) {
            tried.add(letters.text(LetterSets.first(rest)));
        }
        for (Move move : game.moves()) {
            String guess = guess(game, move.text());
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

    /** One for each of the game's guesses. */
    List<Step> steps(Hangman game) {
        List<Step> steps = new ArrayList<>();
        Hangman before = new Hangman(game.secret(), game.alphabet(), game.lives(), List.of());
        for (Move move : game.moves()) {
            Hangman after = new Hangman(game.secret(), game.alphabet(), game.lives(), move.appendedTo(before.moves()));
            if (move.is(Move.Kind.GUESS)) {
                String guess = guess(game, move.text());
                boolean named = !letters.isLetter(guess) && after.status() == Status.WON;
                steps.add(new Step(
                        position(before), named ? guess(game, game.secret().text()) : guess, position(after)));
            }
            before = after;
        }
        return steps;
    }

    private String guess(Hangman game, String text) {
        return letters.guess(text, game.alphabet().keysOf(text));
    }
}
