package parlour.clients.mcp;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** What the tools take, where HTTP has a path and a header. The tools that start a game take its own options. */
final class Arguments {

    private static final String GAME = "Which game it is.";
    private static final String ID = "The `id` that the game was given when it started.";
    private static final String CHALLENGE = "The challenge's id, from whoever created it.";
    private static final String LANGUAGE = "For a game of words: a BCP 47 tag, `en` unless given.";
    private static final String KEY = "Makes a retry safe: the same key on the same game gives the first answer again."
            + " Use a new one for each move.";

    record OfKind(
            @Schema(description = GAME) String game,
            @Schema(description = LANGUAGE) @Nullable String language) {}

    record OfGame(
            @Schema(description = GAME) String game,
            @Schema(description = ID) String id) {}

    record Guess(
            @Schema(description = GAME) String game,
            @Schema(description = ID) String id,

            @Schema(description = "What to guess, as the game's rules say.")
            String guess,

            @Schema(description = KEY) @Nullable String idempotencyKey) {}

    record Hint(
            @Schema(description = GAME) @Nullable String game,
            @Schema(description = ID) String id,

            @Schema(description = "Refuse the hint if it would cost more tries than this.") @Nullable Integer maxCost,

            @Schema(description = KEY) @Nullable String idempotencyKey) {}

    record GiveUp(
            @Schema(description = GAME) String game,
            @Schema(description = ID) String id,
            @Schema(description = KEY) @Nullable String idempotencyKey) {}

    record Daily(
            @Schema(description = GAME) String game,

            @Schema(description = "Such as 2027-01-03. Today in UTC unless given.") @Nullable LocalDate date,

            @Schema(description = LANGUAGE) @Nullable String language) {}

    record OfChallenge(
            @Schema(description = GAME) String game,
            @Schema(description = CHALLENGE) String challenge) {}

    private Arguments() {}
}
