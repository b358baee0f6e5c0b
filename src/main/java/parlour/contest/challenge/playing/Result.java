package parlour.contest.challenge.playing;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import parlour.platform.view.ShownName;
import parlour.rules.Status;
import tools.jackson.databind.annotation.JsonSerialize;

@Schema(name = "ChallengeResult", description = "One player's round. The counts are null until it is finished.")
public record Result(
        @JsonSerialize(using = ShownName.class) String name,
        int round,
        String secret,
        Status status,
        @Nullable Integer guesses,
        @Nullable Integer incorrect,
        @Nullable Instant finishedAt,
        @Schema(description = "The id of the round's game.") UUID game,
        @Nullable Integer hints,
        boolean gaveUp,

        @Schema(
                description =
                        "The mean of the coach's review, from 0 to 100. Null until it is marked, or if the coach cannot judge it.")
        @Nullable Integer skill,

        @Schema(description = "From the round's start to its end.") @Nullable Double seconds) {}
