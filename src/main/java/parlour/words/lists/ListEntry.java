package parlour.words.lists;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;
import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import parlour.platform.problem.Refusal;
import parlour.platform.problem.Require;
import parlour.platform.web.docs.Examples;
import parlour.rules.SecretEntry;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Secret;

@Schema(description = "A word or phrase, with the clue that shows from the start.")
@Examples(@ExampleObject(name = "With a clue", value = "{\"word\": \"cat\", \"clue\": \"a small pet\"}"))
public record ListEntry(
        @Schema(requiredMode = REQUIRED, description = "Up to 100 characters.") @Nullable String word,

        @Schema(description = "Up to 200 characters.") @Nullable String clue) {
    private static final int MAX_CLUE = 200;

    /** Null for a clue that is blank. */
    public static @Nullable String checkClue(@Nullable String text) {
        return StringUtils.hasText(text) ? Require.atMost("clue", text, MAX_CLUE) : null;
    }

    /** As a game will have it. Throws {@link Refusal} if none can. */
    static ListEntry playable(SecretEntry entry, Alphabet alphabet) {
        return new ListEntry(Secret.of(entry.secret(), alphabet).text(), checkClue(entry.clue()));
    }

    public SecretEntry toSecret() {
        return new SecretEntry(requireNonNullElse(word, ""), clue);
    }
}
