package parlour.contest.challenge.results;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import parlour.rules.Status;

@Schema(name = "ChallengeResult", description = "One player's round. The counts are null until it is finished.")
public record Result(
        String name,
        int round,
        String secret,
        Status status,
        @Nullable Integer guesses,
        @Nullable Integer incorrect,
        @Nullable Instant finishedAt,
        @Schema(description = "The id of the round's game.") UUID game,
        @Nullable Integer hints,
        boolean gaveUp) {}
