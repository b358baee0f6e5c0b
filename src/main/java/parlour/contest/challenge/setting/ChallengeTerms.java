package parlour.contest.challenge.setting;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Require;
import parlour.platform.view.Lines;
import parlour.words.paste.Layout;

/** The options that a challenge of any game takes. */
public record ChallengeTerms(
        @Schema(description = "Up to 100 characters.") @Nullable String title,

        @Schema(
                description = "The secrets as pasted text, read as `POST /hangman/lists/preview` reads it.",
                implementation = String.class)
        @Nullable Lines list,

        @Nullable Layout layout,

        @Schema(description = "1 to 10,000 secrets for the service to choose.") @Nullable Integer rounds,

        @Schema(
                description =
                        "Any text of up to 10,000 characters. The same seed and options give the same secrets and hints.")
        @Nullable String seed,

        @Schema(description = "The id of a group of yours. Only its members play, and only they and its host see it.")
        @Nullable String group,

        @Schema(description = CLOSES_AT) @Nullable String closesAt,

        @Schema(description = "With `true`, players wait in a lobby until you start it, and speed breaks ties.")
        @Nullable Boolean race,

        @Schema(description = OPEN + " `true` unless given.") @Nullable Boolean open,

        @Schema(description = "5 to 86,400 seconds for each round, after which it is lost.") @Nullable Integer timeLimit) {
    public static final String OPEN = "With `false` nobody new comes in, and those who are in play on.";

    public static final String CLOSES_AT =
            "A time with its zone, such as `2027-01-08T15:00:00Z`, or `now`. From then on no round can begin, and a race is final.";

    private static final int MAX_TITLE = 100;

    /** The seed is stored in the row that is read whenever a round begins. */
    private static final int MAX_SEED = 10_000;

    private static final int MAX_YEAR = 9999;

    /** Empty for none. */
    static String checkTitle(@Nullable String typed) {
        return StringUtils.hasText(typed) ? Require.atMost("title", typed, MAX_TITLE) : "";
    }

    static @Nullable String checkSeed(@Nullable String typed) {
        return typed == null ? null : Require.atMost("seed", typed, MAX_SEED);
    }

    /** Null for none. */
    static @Nullable Instant closingTime(@Nullable String typed, Instant now) {
        if (!StringUtils.hasText(typed)) {
            return null;
        }
        try {
            OffsetDateTime time =
                    typed.equalsIgnoreCase("now") ? now.atOffset(ZoneOffset.UTC) : OffsetDateTime.parse(typed);
            if (time.getYear() >= 1970 && time.getYear() < MAX_YEAR) {
                return time.toInstant().truncatedTo(ChronoUnit.MILLIS);
            }
        } catch (DateTimeParseException _) {
            // It is refused below, as a year out of range is.
        }
        throw Problem.INVALID_REQUEST.because("challenge.bad-time").field("closesAt");
    }
}
