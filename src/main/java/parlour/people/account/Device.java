package parlour.people.account;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What a player is told of one of their tokens. */
public record Device(
        Instant signedInAt,

        @Schema(
                description =
                        "From then on it can set a new password without the old one. Null unless it has asked to.")
        @Nullable Instant passwordResetAt) {}
