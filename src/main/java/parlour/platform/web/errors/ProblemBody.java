package parlour.platform.web.errors;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import parlour.platform.problem.Refusal;
import parlour.platform.view.Printable;

@Schema(name = "Problem", description = "An error, as RFC 9457 lays it out.")
public record ProblemBody(
        String type,
        String title,
        int status,
        @Schema(description = "Stable, for programs.") String code,

        @Schema(description = "What went wrong and what to do, for people.")
        String detail,

        @Schema(description = "The finished game, with `game-over`.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable Object game)
        implements Printable {

    public static ProblemBody of(Refusal refusal) {
        return of(refusal, refusal.problem().status());
    }

    static ProblemBody of(Refusal refusal, HttpStatus status) {
        return new ProblemBody(
                "about:blank",
                status.getReasonPhrase(),
                status.value(),
                refusal.problem().code(),
                refusal.detail(),
                refusal.game());
    }

    @Override
    public String toText() {
        return code + ": " + detail;
    }
}
