package parlour.people.signin;

import static java.util.Objects.requireNonNull;

import io.swagger.v3.oas.annotations.media.Schema;
import parlour.people.account.Tokens;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;

public record MemberCredentials(
        String key,
        String name,

        @Schema(description = "Shown only this once. Send it as `Authorization: Bearer <token>`.")
        String token)
        implements Printable {

    static MemberCredentials of(Tokens.Issued issued) {
        return new MemberCredentials(
                requireNonNull(issued.login().memberKey()), issued.login().name(), issued.token());
    }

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
