package parlour.challenge;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import parlour.view.Lines;

/** The options that a challenge of any game takes. */
public record ChallengeTerms(
        @Schema(description = "Up to 100 characters.") @Nullable String title,

        @Schema(
                description = "The secrets as pasted text, one on each line. Blank lines are skipped.",
                implementation = String.class)
        @Nullable Lines list,

        @Schema(description = "1 to 10,000 secrets for the service to choose.") @Nullable Integer rounds,

        @Schema(description = "Any text. The same seed and options give the same secrets and hints.") @Nullable String seed) {}
