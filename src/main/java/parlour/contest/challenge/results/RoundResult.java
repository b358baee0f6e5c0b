package parlour.contest.challenge.results;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.Printable;

@Schema(name = "ChallengeRound", description = "How everyone fared in one round.")
public record RoundResult(
        int round,
        String secret,
        @Nullable String clue,

        @Schema(description = "How many players have finished it.")
        int played,

        int won,

        @Schema(description = "How many of those who lost gave up.")
        int gaveUp)
        implements Printable {

    /** By the share of its players who won it, then by how many did not. What nobody has finished comes last. */
    static final Comparator<RoundResult> HARDEST_FIRST = Comparator.<RoundResult>comparingDouble(
                    result -> result.played == 0 ? 2 : (double) result.won / result.played)
            .thenComparingInt(result -> result.won - result.played);

    @Override
    public String toText(Phrasebook book) {
        return book.say(Sentence.of("results.round")
                .with("round", round)
                .with("secret", secret)
                .with("won", won)
                .with("played", played));
    }
}
