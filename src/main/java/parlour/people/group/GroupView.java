package parlour.people.group;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.UUID;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;

@Schema(name = "Group")
public record GroupView(
        @Schema(description = "Whoever has it can join while the group is open.")
        UUID id,

        String title,

        @Schema(description = "Whether it takes new members. Those with a pin can always come back.")
        boolean open)
        implements Printable {

    @Override
    public String toText(Phrasebook book) {
        return "%s (%s)\nJoin with POST /groups/%s/members".formatted(title, open ? "open" : "closed", id);
    }
}
