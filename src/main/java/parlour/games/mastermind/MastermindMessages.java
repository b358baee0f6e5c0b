package parlour.games.mastermind;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.games.mastermind.MastermindView.Row;
import parlour.games.mastermind.engine.Mastermind;
import parlour.rules.Plural;
import parlour.rules.Status;
import parlour.rules.kind.GameFacts;

/** What the game says to its player. */
final class MastermindMessages {

    private MastermindMessages() {}

    static String message(Mastermind game, List<Row> rows, GameFacts facts) {
        if (facts.status().isOver()) {
            String result = facts.status() == Status.WON
                    ? "You won in " + guesses(rows.size()) + "!"
                    : game.gaveUp() ? "You gave up and lost." : "You lost.";
            return result + " The code was " + game.code() + "." + facts.invitation();
        }
        if (rows.isEmpty()) {
            return "Guess the code: " + Plural.of(game.board().length(), "digit", "digits") + " from "
                    + game.board().range() + ", in " + guesses(game.remaining()) + ".";
        }
        String clue = rows.getLast().clue();
        return "Incorrect" + (clue.isEmpty() ? ": nothing matched. " : ". Clue: " + clue + ", with ")
                + guesses(game.remaining()) + " left.";
    }

    /** A row of squares for each clue, with no digits. */
    static @Nullable String share(Mastermind game, List<Row> rows, GameFacts facts) {
        String grid = rows.stream()
                .map(row -> "🟩".repeat(row.exact())
                        + "🟨".repeat(row.misplaced())
                        + "⬛".repeat(game.board().length() - row.clue().length()))
                .collect(joining("\n"));
        String used = facts.status() == Status.WON ? Integer.toString(rows.size()) : "X";
        return facts.share("Mastermind", used + "/" + game.maxGuesses(), grid);
    }

    private static String guesses(int count) {
        return Plural.of(count, "guess", "guesses");
    }
}
