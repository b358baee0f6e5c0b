package parlour.games.mastermind;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.games.mastermind.engine.Board;
import parlour.games.mastermind.engine.Mastermind;
import parlour.games.mastermind.engine.Turn;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.TextTable;
import parlour.rules.kind.GameFacts;
import parlour.rules.kind.GameView;
import parlour.rules.kind.LabelledLines;
import parlour.rules.kind.Snapshot;

@Schema(name = "MastermindGame")
public record MastermindView(
        @JsonUnwrapped GameFacts facts,
        int length,
        int colors,
        boolean repeats,
        boolean hardMode,
        int maxGuesses,
        int remaining,
        List<Row> guesses,
        @Schema(description = MESSAGE) Sentence message,

        @Schema(description = "Null until the game ends.") @Nullable String code,

        @Schema(description = SHARE) @Nullable Sentence share)
        implements GameView {

    static final String CLUE = "A `+` for each digit in the right place, then a `-` for each in a wrong place.";

    @Schema(name = "MastermindRow")
    public record Row(
            @Schema(example = "1122") String guess,
            @Schema(description = CLUE, example = "+-") String clue,
            int exact,
            int misplaced) {

        static Row of(Turn turn) {
            return new Row(
                    turn.guess(),
                    turn.clue().symbols(),
                    turn.clue().exact(),
                    turn.clue().misplaced());
        }
    }

    static MastermindView of(Snapshot<MastermindPuzzle> played) {
        Mastermind game = played.puzzle().after(played.moves());
        Board board = game.board();
        List<Row> rows = game.turns().stream().map(Row::of).toList();
        boolean over = played.facts().status().isOver();
        return new MastermindView(
                played.facts(),
                board.length(),
                board.colors(),
                board.repeats(),
                board.hardMode(),
                game.maxGuesses(),
                game.remaining(),
                rows,
                MastermindMessages.message(game, rows, played.facts()),
                over ? game.code() : null,
                over ? MastermindMessages.share(game, rows, played.facts()) : null);
    }

    @Override
    public String toText(Phrasebook book) {
        var table = new TextTable("#", book.say("board.column-guess"), book.say("board.column-clue"));
        for (int i = 0; i < guesses.size(); i++) {
            Row row = guesses.get(i);
            table.row(i + 1, row.guess(), row.clue().isEmpty() ? book.say("mastermind.no-match") : row.clue());
        }
        Sentence digits =
                new Board(length, colors, repeats).describe(repeats ? "mastermind.digits" : "mastermind.digits-once");
        LabelledLines details = new LabelledLines(book)
                .line("board.label-code", code == null ? "?".repeat(length) : code)
                .line("board.label-digits", book.say(digits))
                .line("board.label-mode", hardMode ? book.say("mastermind.hard-mode") : null)
                .line("board.label-clues", book.say("mastermind.legend"))
                .line(
                        "board.label-guesses",
                        book.say(Sentence.of("mastermind.guesses-left")
                                .with("left", remaining)
                                .with("all", maxGuesses)));
        return facts.board(book, "mastermind", (guesses.isEmpty() ? "" : table + "\n") + details, message, share);
    }
}
