package parlour.people.account.web;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import parlour.platform.web.docs.Examples;

@Examples(@ExampleObject(name = "A name", value = "{\"name\": \"player-two\"}"))
public record NewName(
        @Schema(requiredMode = REQUIRED, description = "2 to 32 letters, digits, `_` or `-`.") @Nullable String name) {}
