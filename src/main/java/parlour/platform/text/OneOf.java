package parlour.platform.text;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collection;

/** A list that a sentence joins with "or". Any other list is joined with "and". */
public record OneOf(@JsonValue Collection<?> choices) {}
