package parlour.games.mastermind;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.contest.challenge.setting.ChallengeOptions;
import parlour.contest.challenge.setting.ChallengeTerms;
import parlour.platform.web.docs.Examples;
import parlour.rules.SecretEntry;
import parlour.rules.kind.CommonOptions;
import parlour.rules.kind.GameKind;

@Examples({
    @ExampleObject(name = "A contest", value = "{\"title\": \"Friday\", \"rounds\": 5}"),
    @ExampleObject(name = "Your own codes", value = "{\"codes\": [\"3632\", \"1416\"]}")
})
public record MastermindChallengeOptions(
        @JsonUnwrapped ChallengeTerms terms,

        @Schema(description = "The secrets, in order, all of one length.") @Nullable List<String> codes,

        @JsonUnwrapped MastermindSettings settings)
        implements ChallengeOptions<MastermindOptions> {

    @Override
    public List<Source> sources(GameKind<MastermindOptions, ?, ?> kind) {
        return List.of(Source.of("codes", codes, SecretEntry::new));
    }

    @Override
    public MastermindOptions gameOptions(@Nullable String code) {
        return new MastermindOptions(settings, code, CommonOptions.NONE);
    }

    /** Keeps the secrets out of debug logs. */
    @Override
    public String toString() {
        return "MastermindChallengeOptions";
    }
}
