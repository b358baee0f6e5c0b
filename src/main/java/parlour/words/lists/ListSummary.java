package parlour.words.lists;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.UUID;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.Printable;

public record ListSummary(
        @Schema(description = "Whoever has it can practise the list, with the option `listId`.")
        UUID id,

        @Schema(description = "In the reader's language, unless its owner gave one.")
        Sentence title,

        String language,
        boolean strictAccents,
        int count,

        @Schema(
                description =
                        "Goes up with each change. Send it when you replace the list, so that no newer one is lost.")
        int version,

        @JsonProperty("public") @Schema(name = "public", description = "Whether it is offered to everyone.")
        boolean offered)
        implements Printable {

    @Override
    public String toText(Phrasebook book) {
        return book.say(Sentence.of("list.heading")
                        .with("title", title)
                        .with("count", count)
                        .with("language", language))
                + "  " + id;
    }
}
