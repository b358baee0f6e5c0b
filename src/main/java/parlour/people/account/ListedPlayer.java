package parlour.people.account;

import io.swagger.v3.oas.annotations.media.Schema;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;

/** A player as the operator finds them. */
public record ListedPlayer(
        String name,

        @Schema(description = "Whether they have a password.")
        boolean canSignIn) implements Printable {
    @Override
    public String toText(Phrasebook book) {
        return name;
    }
}
