package parlour.people.account;

import io.swagger.v3.oas.annotations.media.Schema;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;

public record Credentials(
        String name,

        @Schema(description = "Shown only this once. Send it as `Authorization: Bearer <token>`.")
        String token)
        implements Printable {

    @Override
    public String toText(Phrasebook book) {
        return """
                Welcome, %s. Keep this token: it is shown only once.

                Authorization: Bearer %s""".formatted(name, token);
    }

    /** Keeps the token out of debug logs. */
    @Override
    public String toString() {
        return "Credentials of " + name;
    }
}
