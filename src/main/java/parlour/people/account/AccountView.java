package parlour.people.account;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;

@Schema(name = "Account")
public record AccountView(
        String name,

        @Schema(description = "The id of the group that they are a member of.") @Nullable UUID group,

        @Schema(description = "Whether they have a password or, as a member, a pin.")
        boolean canSignIn,

        @Schema(description = "The tokens that work.") int devices)
        implements Printable {

    @Override
    public String toText(Phrasebook book) {
        return "%s has %s %s. Tokens: %s."
                .formatted(name, canSignIn ? "a" : "no", group == null ? "password" : "pin", devices);
    }
}
