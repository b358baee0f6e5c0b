package parlour.people.signin;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;

/** One name of a register. */
public record Enrolled(
        String key,
        String name,

        @Schema(description = "Shown only this once. Null for someone who was a member already.") @Nullable String pin)
        implements Printable {

    @Override
    public String toText(Phrasebook book) {
        return pin == null ? name : name + "\t" + pin;
    }

    /** Keeps the pin out of debug logs. */
    @Override
    public String toString() {
        return "Enrolled " + key;
    }
}
