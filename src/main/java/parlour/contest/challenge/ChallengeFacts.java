package parlour.contest.challenge;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;

/** The fields that a challenge has wherever it is shown. */
public record ChallengeFacts(
        UUID id,

        @Schema(description = "In the reader's language, unless its creator gave one.")
        Sentence title,

        int rounds,

        @Schema(
                description =
                        "Whether the caller created it or hosts its group, and so can change it and read its results.")
        boolean yours,

        Instant createdAt,

        @Schema(description = "The group that it is set for.") @Nullable UUID group,

        @Nullable Instant closesAt,

        @Schema(description = "Whether `closesAt` has come, so that no round can begin.")
        boolean closed,

        boolean race,

        @Schema(description = "When a race's first round can begin. Null in its lobby.") @Nullable Instant startsAt,

        @Schema(description = "Whether new players can come in.")
        boolean open,

        @Schema(description = "The seconds that each round may take.") @Nullable Integer timeLimit,

        @Schema(description = "Whether the service chose the secrets.")
        boolean drawn,

        @Schema(description = "A race's code for `GET /join/{code}`.", example = "KPXWDT") @Nullable String joinCode,

        @Schema(description = "The id of the race that its players have gone on to.") @Nullable UUID next) {

    public String heading(Phrasebook book) {
        String state = closed ? "closed" : !race ? "open" : startsAt == null ? "lobby" : "race";
        return book.say(Sentence.of("challenge.heading")
                        .with("title", title)
                        .with("rounds", rounds)
                        .with("state", state))
                + "  " + id
                + (joinCode == null || closed
                        ? ""
                        : "\n" + book.say(Sentence.of("race.join-code").with("code", joinCode)));
    }
}
