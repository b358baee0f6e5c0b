package parlour.play.game;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.platform.view.ShownName;
import parlour.rules.Move;
import tools.jackson.databind.annotation.JsonSerialize;

@Schema(name = "Move")
public record LoggedMove(
        @Schema(description = "From 1. A repeated guess is no move.")
        int number,

        Type type,

        @Schema(description = "The guess, or the letter that a hint gave.") @Nullable String value,

        @Schema(description = "Null for a caller with no token, and for a player who has been deleted.")
        @JsonSerialize(using = ShownName.class)
        @Nullable String by,

        @Schema(description = "Tells apart callers with no token, from 1, by what their retry keys have before a dot.")
        @Nullable Integer anonymous,

        @Schema(description = "Null for a move that was stored before times were kept.") @Nullable Instant at) {

    public enum Type {
        GUESS,
        HINT,
        @JsonProperty("give-up")
        GIVE_UP,
        @JsonProperty("time-out")
        TIME_OUT
    }

    /** @param names of the players who moved, by id */
    static List<LoggedMove> allOf(Game game, Map<Long, String> names) {
        List<LoggedMove> moves = new ArrayList<>();
        Map<String, Integer> strangers = new HashMap<>();
        for (MoveLog.Line line : game.log().lines()) {
            Move move = line.move();
            if (line.isMove()) {
                moves.add(new LoggedMove(
                        moves.size() + 1,
                        game.isTimeOut(line)
                                ? Type.TIME_OUT
                                : Type.valueOf(move.kind().name()),
                        move.is(Move.Kind.GIVE_UP) ? null : move.text(),
                        line.by() == null ? null : names.get(line.by()),
                        line.anonymousTag()
                                .map(tag -> strangers.computeIfAbsent(tag, _ -> strangers.size() + 1))
                                .orElse(null),
                        game.timeOf(line)));
            }
        }
        return moves;
    }
}
