package parlour.platform.problem;

import org.jspecify.annotations.Nullable;

/** The usual checks on a caller's field. Each gives the value back, or refuses the request. */
public final class Require {
    private Require() {}

    public static <T> T given(String field, @Nullable T value) {
        if (value == null) {
            throw Problem.INVALID_REQUEST.because("field.missing").field(field);
        }
        return value;
    }

    public static int between(String field, int value, int min, int max) {
        if (value < min || value > max) {
            throw Problem.INVALID_REQUEST
                    .because("field.out-of-range")
                    .field(field)
                    .with("min", min)
                    .with("max", max)
                    .with("value", value);
        }
        return value;
    }

    public static String atMost(String field, String text, int characters) {
        if (text.codePointCount(0, text.length()) > characters) {
            throw Problem.INVALID_REQUEST.because("field.too-long").field(field).with("max", characters);
        }
        return text;
    }
}
