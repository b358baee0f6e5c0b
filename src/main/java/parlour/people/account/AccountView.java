package parlour.people.account;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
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
        return book.say(Sentence.of("account.summary")
                .with("name", name)
                .with("secret", !canSignIn ? "none" : group == null ? "password" : "pin")
                .with("devices", devices));
    }
}
