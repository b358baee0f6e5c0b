package parlour.play.game;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import parlour.platform.web.docs.Examples;

/** One guess of a batch. */
@Examples({})
public record Guess(
        @Schema(requiredMode = REQUIRED, description = "The game's id.") @Nullable String id,

        @Schema(requiredMode = REQUIRED, description = "As for a single guess.") @Nullable String guess,

        @Schema(description = "What `Idempotency-Key` is to a single guess.") @Nullable String key) {}
