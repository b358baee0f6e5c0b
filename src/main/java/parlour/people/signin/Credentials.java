package parlour.people.signin;

import io.swagger.v3.oas.annotations.media.Schema;
import parlour.people.account.Tokens;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.Printable;

public record Credentials(
        String name,

        @Schema(description = "Shown only this once. Send it as `Authorization: Bearer <token>`.")
        String token)
        implements Printable {

    static Credentials of(Tokens.Issued issued) {
        return new Credentials(issued.login().name(), issued.token());
    }

    @Override
    public String toText(Phrasebook book) {
        return book.say(Sentence.of("token.welcome").with("name", name).with("token", token));
    }

    /** Keeps the token out of debug logs. */
    @Override
    public String toString() {
        return "Credentials of " + name;
    }
}
