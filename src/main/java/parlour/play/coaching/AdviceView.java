package parlour.play.coaching;

import io.swagger.v3.oas.annotations.media.Schema;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.Printable;
import parlour.rules.Advice;
import parlour.words.letters.Characters;

@Schema(name = "Advice")
public record AdviceView(
        @Schema(description = "The best next guess.") String suggestion,

        @Schema(description = "How many secrets still fit what the player has seen. Show it only if `listed`.")
        int candidates,

        @Schema(description = "Whether the suggestion is proven best.")
        boolean optimal,

        @Schema(description = LISTED) boolean listed,
        @Schema(description = "The same, to show a player.") Sentence message)
        implements Printable {
    static final String LISTED = "Whether the secret is sure to be in the coach's list. A caller's own word is not.";

    static AdviceView of(Advice advice, boolean listed) {
        Sentence message = Sentence.of("advice.try")
                .with("guess", Characters.isolated(advice.suggestion()))
                .then(situation(advice, listed));
        return new AdviceView(advice.suggestion(), advice.candidates(), listed && advice.optimal(), listed, message);
    }

    private static Sentence situation(Advice advice, boolean listed) {
        if (!listed) {
            return Sentence.of("advice.unlisted");
        }
        if (advice.candidates() == 0) {
            return Sentence.of("advice.nothing-fits");
        }
        return Sentence.of(advice.optimal() ? "advice.proven" : "advice.best-found")
                .with("count", advice.candidates());
    }

    @Override
    public String toText(Phrasebook book) {
        return book.say(message);
    }
}
