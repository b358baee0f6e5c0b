package parlour.words.paste;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Require;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.deser.jdk.StringDeserializer;

/** Its separators are read as they are sent, since the usual cleaning of a text would take a tab or a space away. */
@Schema(name = "ListLayout", description = "How to read `list`. A part that is left out is worked out from the text.")
public record Layout(
        @Schema(description = "What stands between columns, such as a tab or `;`. Empty for nothing.")
        @JsonDeserialize(using = StringDeserializer.class)
        @Nullable String separator,

        @Schema(description = "What stands between entries, such as a line end, two of them or `;`.")
        @JsonDeserialize(using = StringDeserializer.class)
        @Nullable String rowSeparator,

        @Schema(description = "Counted from 1.") @Nullable Integer wordColumn,

        @Schema(description = "Counted from 1, and 0 for none.") @Nullable Integer clueColumn) {

    static final Layout UNKNOWN = new Layout(null, null, null, null);
    private static final int MAX_SEPARATOR = 10;
    private static final Map<String, String> NAMES =
            Map.of("tab", "\t", "comma", ",", "semicolon", ";", "space", " ", "pipe", "|", "colon", ":");

    /** With its separators as the text has them. Refuses a layout that no text can have. */
    Layout checked() {
        String columns = separator == null ? null : spelled(Require.atMost("separator", separator, MAX_SEPARATOR));
        String rows =
                rowSeparator == null ? null : spelled(Require.atMost("rowSeparator", rowSeparator, MAX_SEPARATOR));
        if (rows != null && (rows.isEmpty() || rows.equals(columns))) {
            throw Problem.INVALID_REQUEST.because("layout.same-separator").field("rowSeparator");
        }
        if (wordColumn != null && wordColumn.equals(clueColumn)) {
            throw Problem.INVALID_REQUEST.because("layout.same-column").field("clueColumn");
        }
        return new Layout(columns, rows, wordColumn, clueColumn);
    }

    /** Anki names its separators, and Quizlet has them typed with a backslash. */
    static String spelled(String sign) {
        return NAMES.getOrDefault(sign.toLowerCase(Locale.ROOT), sign)
                .replaceAll("\\R|\\\\n", "\n")
                .replace("\\t", "\t");
    }
}
