package parlour.people.account;

import io.swagger.v3.oas.annotations.media.Schema;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;

public record Member(
        @Schema(description = "Identifies the member in their group, and never changes.")
        String key,

        String name,

        @Schema(description = "Whether they can come back by themselves.")
        boolean hasPin)
        implements Printable {

    @Override
    public String toText(Phrasebook book) {
        return name + " (" + key + ")";
    }
}
