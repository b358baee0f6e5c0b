package parlour.people.account;

import io.swagger.v3.oas.annotations.media.Schema;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;

public record MemberCredentials(
        String key,
        String name,

        @Schema(description = "Shown only this once. Send it as `Authorization: Bearer <token>`.")
        String token)
        implements Printable {

    @Override
    public String toText(Phrasebook book) {
        return new Credentials(name, token).toText(book);
    }

    /** Keeps the token out of debug logs. */
    @Override
    public String toString() {
        return "Credentials of a member";
    }
}
