package parlour.games.mastermind;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import parlour.games.mastermind.engine.Board;
import parlour.games.mastermind.engine.Clue;
import parlour.games.mastermind.engine.Mastermind;
import parlour.games.mastermind.engine.Turn;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.problem.Require;
import parlour.platform.web.docs.Examples;

/** What a board from elsewhere shows. */
@Examples({
    @ExampleObject(name = "Three rows of the classic board", value = """
                    {"guesses": [{"guess": "1122", "exact": 1, "misplaced": 0},
                                 {"guess": "1344", "exact": 0, "misplaced": 1},
                                 {"guess": "3526", "exact": 1, "misplaced": 2}]}"""),
    @ExampleObject(name = "How to open on another board", value = "{\"length\": 5, \"colors\": 8, \"hardMode\": true}")
})
public record MastermindPosition(
        @Schema(description = "1 to 10 digits. 4 unless given.") @Nullable Integer length,

        @Schema(description = "2 to 10: the digits from 1 up, or 0 to 9 for ten. 6 unless given.") @Nullable Integer colors,

        @Schema(description = "With `false` the code uses no digit twice.") @Nullable Boolean repeats,

        @Schema(description = "With `true` the suggestion is one that could be the code.") @Nullable Boolean hardMode,

        @Schema(description = "Up to 100 rows. In a form, each is its three numbers, as in `1122,1,0`.") @Nullable List<Row> guesses) {

    static final MastermindPosition OPENING = new MastermindPosition(null, null, null, null, null);

    /** It lets {@code clue} pass, so that a game's own rows can be sent as they are. */
    @Schema(name = "MastermindAnsweredGuess")
    @JsonIgnoreProperties("clue")
    public record Row(
            @Schema(example = "1122") @Nullable String guess,

            @Schema(description = "Right digits in the right place. 0 if only `misplaced` is given.") @Nullable Integer exact,

            @Schema(description = "Right digits in a wrong place. 0 if only `exact` is given.") @Nullable Integer misplaced) {

        private static final Pattern THREE_NUMBERS = Pattern.compile("(\\d+)[ ,;:]+(\\d\\d?)[ ,;:]+(\\d\\d?)");

        /** A form has no objects, so there a row is text. */
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        static Row parse(String text) {
            Matcher numbers = THREE_NUMBERS.matcher(text);
            return numbers.matches()
                    ? new Row(numbers.group(1), Integer.valueOf(numbers.group(2)), Integer.valueOf(numbers.group(3)))
                    : new Row(text, null, null);
        }

        private Turn turnOn(Board board) {
            if (exact == null && misplaced == null) {
                throw Problem.INVALID_REQUEST.because("solve.no-clue");
            }
            String digits = Require.given("guess", guess);
            board.checkGuess(digits);
            var clue = new Clue(requireNonNullElse(exact, 0), requireNonNullElse(misplaced, 0));
            if (!board.canGive(clue)) {
                throw Problem.INVALID_REQUEST
                        .because("solve.impossible-clue")
                        .with("exact", clue.exact())
                        .with("misplaced", clue.misplaced());
            }
            return new Turn(digits, clue);
        }
    }

    Board board() {
        return new MastermindSettings(null, length, colors, repeats, hardMode, null).board(null);
    }

    List<Turn> turns() {
        List<Row> rows = requireNonNullElse(guesses, List.of());
        if (rows.size() > Mastermind.MAX_GUESSES) {
            throw Problem.INVALID_REQUEST
                    .because("solve.too-many")
                    .field("guesses")
                    .with("max", Mastermind.MAX_GUESSES);
        }
        Board board = board();
        List<Turn> turns = new ArrayList<>();
        for (Row row : rows) {
            try {
                turns.add(row.turnOn(board));
            } catch (Refusal fault) {
                throw fault.problem()
                        .because("solve.bad-row")
                        .field("guesses")
                        .with("row", turns.size() + 1)
                        .causedBy(fault);
            }
        }
        return turns;
    }
}
