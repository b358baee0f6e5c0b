package parlour.coaching;

import io.swagger.v3.oas.annotations.media.Schema;
import parlour.rules.Advice;
import parlour.rules.Plural;
import parlour.view.Printable;

@Schema(name = "Advice")
public record AdviceView(
        @Schema(description = "The best next guess.") String suggestion,

        @Schema(description = "How many secrets still fit what the player has seen.")
        int candidates,

        @Schema(description = "Whether the suggestion is proven best.")
        boolean optimal,

        @Schema(description = "The same, to show a player.") String message)
        implements Printable {

    static AdviceView of(Advice advice) {
        String situation = advice.candidates() == 0
                ? "Nothing that the coach knows fits, so this is just a likely guess."
                : Plural.of(advice.candidates(), "secret still fits", "secrets still fit")
                        + (advice.optimal() ? ", and no guess is better." : ", and this is the best guess found.");
        return new AdviceView(
                advice.suggestion(),
                advice.candidates(),
                advice.optimal(),
                "Try \"" + advice.suggestion() + "\". " + situation);
    }

    @Override
    public String toText() {
        return message;
    }
}
