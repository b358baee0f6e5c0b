package parlour.games.hangman;

import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.games.hangman.engine.Hangman;
import parlour.rules.Move;
import parlour.rules.Plural;
import parlour.rules.Status;
import parlour.rules.kind.GameFacts;
import parlour.words.letters.Alphabet;

/** What the game says to its player. */
final class HangmanMessages {

    private HangmanMessages() {}

    static String message(Hangman game, GameFacts facts) {
        String noun = game.secret().isPhrase() ? "phrase" : "word";
        List<Move> moves = game.moves();
        if (moves.isEmpty()) {
            return "Guess the " + noun + ": " + Plural.of(game.secret().letterCount(), "letter", "letters") + ", "
                    + lives(game) + ".";
        }
        Move last = moves.getLast();
        String ending = " The " + noun + " was \"" + game.secret().text() + "\"." + facts.invitation();
        return switch (facts.status()) {
            case WON -> "You won!" + ending;
            case LOST -> (last.is(Move.Kind.GIVE_UP) ? "You gave up and lost." : "You lost.") + ending;
            case PLAYING -> verdict(last) + " " + lives(game) + " left.";
        };
    }

    /** A square for each move, with no letters and no positions. */
    static @Nullable String share(Hangman game, GameFacts facts) {
        var grid = new StringBuilder();
        for (Move move : game.moves()) {
            grid.append(
                    switch (move.kind()) {
                        case GUESS -> move.revealed().isEmpty() ? "⬛" : "🟩";
                        case HINT -> "💡";
                        case REPEAT, GIVE_UP -> "";
                    });
        }
        String result = facts.status() == Status.WON ? game.remaining() + "/" + game.lives() + " ❤️" : "X";
        String language = game.alphabet().language();
        return facts.share(
                language.equals(Alphabet.ENGLISH) ? "Hangman" : "Hangman (" + language + ")", result, grid.toString());
    }

    private static String verdict(Move move) {
        String guess = "\"" + move.text() + "\"";
        return switch (move.kind()) {
            case HINT -> "Hint: " + guess + ".";
            case REPEAT -> "You already have " + guess + ", so that cost nothing.";
            case GUESS, GIVE_UP ->
                move.revealed().isEmpty()
                        ? "No, not " + guess + "."
                        : "Yes, " + guess + " is there "
                                + Plural.of(move.revealed().size(), "time.", "times.");
        };
    }

    private static String lives(Hangman game) {
        return Plural.of(game.remaining(), "life", "lives");
    }
}
