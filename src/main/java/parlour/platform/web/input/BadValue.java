package parlour.platform.web.input;

import tools.jackson.core.JsonParser;
import tools.jackson.databind.exc.MismatchedInputException;

/** A value that one of our own deserializers refused. Jackson adds the path to it. */
final class BadValue extends MismatchedInputException {

    /** @param fault what is wrong, as the end of a sentence that starts with the field's name */
    BadValue(JsonParser parser, String fault) {
        super(parser, fault);
    }
}
