package parlour.platform.web.errors;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import parlour.platform.problem.Refusal;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.Printable;

@Schema(name = "Problem", description = "An error, as RFC 9457 lays it out.")
public record ProblemBody(
        String type,
        String title,
        int status,
        @Schema(description = "Stable, for programs.") String code,

        @Schema(description = "What went wrong and what to do, for people.")
        Sentence detail,

        @Schema(description = "Stable, for programs: which of the causes of its `code` this is.")
        String reason,

        @Schema(description = "The input at fault.") @Nullable String field,

        @Schema(description = "The values in the sentence of `detail`.")
        Map<String, Object> args,

        @Schema(description = "The finished game, with `game-over`.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable Object game,

        @Schema(description = "With `contradiction`: the numbers, from 1, of the answers to look at again.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable List<Integer> suspects)
        implements Printable {

    public static ProblemBody of(Refusal refusal) {
        return of(refusal, refusal.detail());
    }

    /** The same problem in other words. */
    public static ProblemBody of(Refusal refusal, Sentence detail) {
        return of(refusal, detail, HttpStatus.valueOf(refusal.problem().status()));
    }

    /** The same problem with another status than its code's own. */
    public static ProblemBody of(Refusal refusal, HttpStatus status) {
        return of(refusal, refusal.detail(), status);
    }

    private static ProblemBody of(Refusal refusal, Sentence detail, HttpStatus status) {
        return new ProblemBody(
                "about:blank",
                status.getReasonPhrase(),
                status.value(),
                refusal.problem().code(),
                detail,
                refusal.reason(),
                refusal.field(),
                refusal.args(),
                refusal.game(),
                refusal.suspects());
    }

    @Override
    public String toText(Phrasebook book) {
        return code + ": " + book.say(detail);
    }
}
