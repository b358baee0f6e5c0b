package parlour.hangman;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.challenge.ChallengeOptions;
import parlour.challenge.ChallengeTerms;
import parlour.kind.CommonOptions;
import parlour.web.docs.Examples;

@Examples({
    @ExampleObject(
            name = "A spelling list",
            value = "{\"title\": \"Week 3\", \"words\": [\"because\", \"friend\"], \"figure\": \"snowman\"}"),
    @ExampleObject(name = "A benchmark for bots", value = "{\"rounds\": 1000, \"difficulty\": \"hard\"}")
})
public record HangmanChallengeOptions(
        @JsonUnwrapped ChallengeTerms terms,

        @Schema(description = "The secrets, in order.") @Nullable List<String> words,

        @JsonUnwrapped HangmanSettings settings)
        implements ChallengeOptions<HangmanOptions> {

    @Override
    public Secrets secrets() {
        return new Secrets("words", words);
    }

    @Override
    public HangmanOptions gameOptions(@Nullable String word) {
        return new HangmanOptions(settings.inChallenge(), word, null, null, CommonOptions.NONE);
    }

    /** Keeps the secrets out of debug logs. */
    @Override
    public String toString() {
        return "HangmanChallengeOptions";
    }
}
