package parlour.words.lists;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.platform.view.Lines;
import parlour.platform.web.docs.Examples;
import parlour.words.paste.Layout;

@Examples({
    @ExampleObject(name = "Pasted", value = "{\"title\": \"Week 3\", \"list\": \"1. because\\n2. friend\"}"),
    @ExampleObject(
            name = "With clues",
            value =
                    "{\"title\": \"Animales\", \"language\": \"es\", \"entries\": [{\"word\": \"perro\", \"clue\": \"dog\"}]}")
})
public record ListOptions(
        @Schema(description = "Up to 100 characters.") @Nullable String title,

        @Schema(description = LANGUAGE) @Nullable String language,

        @Schema(
                description =
                        "The `strictAccents` of the games and challenges made from it, unless they give their own.")
        @Nullable Boolean strictAccents,

        @Schema(description = "Pasted text, read as the preview reads it.", implementation = String.class) @Nullable Lines list,

        @Nullable Layout layout,

        @Schema(description = "In place of `list`: 1 to 10,000 entries, taken as they stand.") @Nullable List<ListEntry> entries,

        @Schema(
                description =
                        "In place of `list`: your challenge's id, for the words that anyone lost or gave up in it.")
        @Nullable String challenge,

        @Schema(
                description =
                        "When replacing: the `version` that you changed. If the list has a newer one, it is kept.")
        @Nullable Integer version) {
    public static final String LANGUAGE = "The BCP 47 tag of the words' language, `en` unless given.";

    public static final ListOptions NONE = new ListOptions(null, null, null, null, null, null, null, null);

    /** With these settings for those that it leaves out. */
    ListOptions orElse(String usualTitle, String usualLanguage, boolean usualAccents) {
        return new ListOptions(
                requireNonNullElse(title, usualTitle),
                requireNonNullElse(language, usualLanguage),
                requireNonNullElse(strictAccents, usualAccents),
                list,
                layout,
                entries,
                challenge,
                version);
    }

    /** Keeps the words out of debug logs. */
    @Override
    public String toString() {
        return "ListOptions";
    }
}
