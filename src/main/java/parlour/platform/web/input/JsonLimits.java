package parlour.platform.web.input;

import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;

/** Jackson throws one type for all of its limits. The one that an honest caller can reach has its own here. */
final class JsonLimits extends StreamReadConstraints {
    static final int MAX_NESTING = 16;

    /** Enough for the longest list. Without a bound, a body of tiny values would take many times its size in memory. */
    private static final int MAX_TOKENS = 70_000;

    static final class TooManyValues extends StreamConstraintsException {
        TooManyValues() {
            super(TooManyValues.class.getSimpleName());
        }
    }

    JsonLimits() {
        super(
                MAX_NESTING,
                DEFAULT_MAX_DOC_LEN,
                MAX_TOKENS,
                DEFAULT_MAX_NUM_LEN,
                DEFAULT_MAX_STRING_LEN,
                DEFAULT_MAX_NAME_LEN);
    }

    @Override
    public void validateTokenCount(long count) {
        if (count > MAX_TOKENS) {
            throw new TooManyValues();
        }
    }
}
