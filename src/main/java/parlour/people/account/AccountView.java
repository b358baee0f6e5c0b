package parlour.people.account;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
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

        @Schema(description = "The tokens that work.") int devices,

        @Schema(
                description =
                        "From then on this token can set a new password without the old one. Null unless it has asked to.")
        @Nullable Instant passwordResetAt,

        @Schema(description = "The tokens besides this request's, newest first.")
        List<Device> otherDevices)
        implements Printable {

    @Override
    public String toText(Phrasebook book) {
        return book.say(Sentence.of("account.summary")
                .with("name", name)
                .with("secret", !canSignIn ? "none" : group == null ? "password" : "pin")
                .with("devices", devices));
    }
}
