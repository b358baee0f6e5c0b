package parlour.play.coaching;

import io.swagger.v3.oas.annotations.media.Schema;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;
import parlour.rules.Advice;
import parlour.rules.Plural;

@Schema(name = "Advice")
public record AdviceView(
        @Schema(description = "The best next guess.") String suggestion,

        @Schema(description = "How many secrets still fit what the player has seen. Show it only if `listed`.")
        int candidates,

        @Schema(description = "Whether the suggestion is proven best.")
        boolean optimal,

        @Schema(description = LISTED) boolean listed,
        @Schema(description = "The same, to show a player.") String message)
        implements Printable {
    static final String LISTED = "Whether the secret is sure to be in the coach's list. A caller's own word is not.";

    static AdviceView of(Advice advice, boolean listed) {
        String message = "Try \"" + advice.suggestion() + "\". " + situation(advice, listed);
        return new AdviceView(advice.suggestion(), advice.candidates(), listed && advice.optimal(), listed, message);
    }

    private static String situation(Advice advice, boolean listed) {
        if (!listed) {
            return "The coach goes by ordinary words, and this one may be unlike any that it knows.";
        }
        if (advice.candidates() == 0) {
            return "Nothing that the coach knows fits, so this is just a likely guess.";
        }
        return Plural.of(advice.candidates(), "secret still fits", "secrets still fit")
                + (advice.optimal() ? ", and no guess is better." : ", and this is the best guess found.");
    }

    @Override
    public String toText(Phrasebook book) {
        return message;
    }
}
