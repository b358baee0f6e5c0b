package parlour.words.lists;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.UUID;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;
import parlour.rules.Plural;

public record ListSummary(
        @Schema(description = "Whoever has it can practise the list, with the option `listId`.")
        UUID id,

        String title,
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
        return "%s (%s, %s)  %s".formatted(title, Plural.of(count, "word", "words"), language, id);
    }
}
