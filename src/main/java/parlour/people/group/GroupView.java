package parlour.people.group;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.Printable;

@Schema(name = "Group")
public record GroupView(
        @Schema(description = "Whoever has it can join while the group is open.")
        UUID id,

        String title,

        @Schema(description = "Whether it takes new members. Those with a pin can always come back.")
        boolean open,

        @Schema(description = "Where the days and weeks of its boards begin.", example = "Pacific/Auckland")
        String timeZone,

        @Schema(description = "Its host's name. Null while they are being deleted.") @Nullable String host)
        implements Printable {

    @Override
    public String toText(Phrasebook book) {
        return book.say(Sentence.of(open ? "group.open" : "group.not-open")
                .with("title", title)
                .with("id", id.toString()));
    }
}
