package parlour.people.signin;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import parlour.platform.web.docs.Examples;

@Schema(name = "Joining")
@Examples(@ExampleObject(name = "With a pin", value = "{\"name\": \"Mary Jane\", \"pin\": \"2718\"}"))
public record JoinRequest(
        @Schema(requiredMode = REQUIRED, description = "1 to 40 characters.") @Nullable String name,

        @Schema(description = "4 to 8 digits, with which to come back on any device.") @Nullable String pin,

        @Schema(
                description =
                        "True only comes back, and false only joins. Without it, a name that is there comes back.")
        @Nullable Boolean returning) {

    /** Keeps the pin out of debug logs. */
    @Override
    public String toString() {
        return "JoinRequest";
    }
}
