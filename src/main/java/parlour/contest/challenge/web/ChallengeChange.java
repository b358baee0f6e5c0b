package parlour.contest.challenge.web;

import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import parlour.contest.challenge.setting.ChallengeTerms;
import parlour.platform.web.docs.Examples;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;

@Examples({
    @ExampleObject(name = "Rename", value = "{\"title\": \"Week 4\"}"),
    @ExampleObject(name = "Lock the lobby", value = "{\"open\": false}"),
    @ExampleObject(name = "Close", value = "{\"closesAt\": \"now\"}"),
    @ExampleObject(name = "Open again", value = "{\"closesAt\": null}")
})
public record ChallengeChange(
        @Schema(description = "Up to 100 characters.") @Nullable String title,

        @Schema(
                description =
                        ChallengeTerms.CLOSES_AT + " Null or empty opens it again, but never a race that has closed.")
        @JsonDeserialize(using = NullAsEmpty.class)
        @Nullable String closesAt,

        @Schema(description = ChallengeTerms.OPEN) @Nullable Boolean open) {

    /** Tells a null, which clears a value, from a field that was left out. */
    static final class NullAsEmpty extends ValueDeserializer<String> {
        @Override
        public String deserialize(JsonParser parser, DeserializationContext context) {
            return context.readValue(parser, String.class);
        }

        @Override
        public String getNullValue(DeserializationContext context) {
            return "";
        }

        @Override
        public @Nullable Object getAbsentValue(DeserializationContext context) {
            return null;
        }
    }
}
