package parlour.play.coaching;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.Printable;
import parlour.rules.Solution;

@Schema(name = "Solution")
public record SolutionView(
        @JsonUnwrapped AdviceView advice,

        @Schema(description = "Up to 10 of the secrets that fit.")
        List<String> examples)
        implements Printable {

    static SolutionView of(Solution solution) {
        return new SolutionView(AdviceView.of(solution.advice(), solution.listed()), solution.examples());
    }

    @Override
    public String toText(Phrasebook book) {
        return examples.isEmpty()
                ? advice.toText(book)
                : advice.toText(book) + "\n"
                        + book.say(Sentence.of("solve.examples").with("examples", examples));
    }
}
