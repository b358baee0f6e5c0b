package parlour.words.lists;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import parlour.platform.web.docs.Examples;

@Schema(description = "A word of a saved list that has been met in a game.")
@Examples(@ExampleObject(name = "Learnt", value = "{\"word\": \"cat\", \"won\": true}"))
public record PractisedWord(
        @Schema(requiredMode = REQUIRED) @Nullable String word,

        @Schema(description = "`false` unless given.") @Nullable Boolean won) {}
