package parlour.platform.web.input;

import parlour.platform.text.Sentence;
import tools.jackson.databind.exc.MismatchedInputException;

/** A value that one of our own deserializers refused. Jackson adds the path to it. */
final class BadValue extends MismatchedInputException {
    private final transient Sentence fault;

    /** @param fault what is wrong. Its <code>{place}</code> is filled in once the path is known. */
    BadValue(Sentence fault) {
        super(null, fault.key());
        this.fault = fault;
    }

    Sentence fault() {
        return fault;
    }
}
