package parlour.platform.view;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;

/** Names that a caller types, such as fields or choices. A sentence lists them with commas alone, in any language. */
public record CommaList(@JsonValue List<String> names) {
    @Override
    public String toString() {
        return String.join(", ", names);
    }
}
