package parlour.games.mastermind;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.games.mastermind.MastermindView.Row;
import parlour.games.mastermind.engine.Mastermind;
import parlour.platform.text.Sentence;
import parlour.rules.Status;
import parlour.rules.kind.GameFacts;

/** What the game says to its player. */
final class MastermindMessages {

    private MastermindMessages() {}

    static Sentence message(Mastermind game, List<Row> rows, GameFacts facts) {
        if (facts.status().isOver()) {
            Sentence result = facts.status() == Status.WON
                    ? Sentence.of("mastermind.won").with("guesses", rows.size())
                    : facts.loss(game.gaveUp());
            return result.then(Sentence.of("mastermind.code-was").with("code", game.code()))
                    .then(facts.invitation());
        }
        Sentence news = rows.isEmpty()
                ? game.board().describe("mastermind.guess-code")
                : verdict(rows.getLast().clue());
        return news.with("guesses", game.remaining());
    }

    /** A row of squares for each clue, with no digits. */
    static @Nullable Sentence share(Mastermind game, List<Row> rows, GameFacts facts) {
        String grid = rows.stream()
                .map(row -> "🟩".repeat(row.exact())
                        + "🟨".repeat(row.misplaced())
                        + "⬛".repeat(game.board().length() - row.clue().length()))
                .collect(joining("\n"));
        String used = facts.status() == Status.WON ? Integer.toString(rows.size()) : "X";
        return facts.share(Sentence.of("title.mastermind"), used + "/" + game.maxGuesses(), grid);
    }

    private static Sentence verdict(String clue) {
        return clue.isEmpty()
                ? Sentence.of("mastermind.nothing-matched")
                : Sentence.of("mastermind.clue").with("clue", clue);
    }
}
