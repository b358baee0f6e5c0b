package parlour.contest.challenge.results;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.contest.challenge.playing.Result;

@Schema(name = "ChallengeResults")
public record ResultPage(
        List<Result> items,

        @Schema(description = "Send it as `cursor` for the next page. Null on the last page.") @Nullable String nextCursor,

        @Schema(
                description =
                        "Whether some finished rounds have yet to get their `skill`. Ask again until it is false.")
        boolean marking) {}
