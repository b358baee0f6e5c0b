package parlour.people.account;

import static java.util.Objects.requireNonNullElse;

import com.ibm.icu.text.Normalizer2;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Problem;

/** What a player signs in with. */
public enum Secret {
    PASSWORD("password", ".{8,200}", "8 to 200 characters"),
    PIN("pin", "[0-9]{4,8}", "4 to 8 digits");

    private static final Pattern DIGIT = Pattern.compile("\\p{Nd}");

    private final String field;
    private final String form;
    private final String rule;

    Secret(String field, String form, String rule) {
        this.field = field;
        this.form = form;
        this.rule = rule;
    }

    static Secret of(Player player) {
        return player.groupId() == null ? PASSWORD : PIN;
    }

    String field() {
        return field;
    }

    String checked(@Nullable String typed) {
        String secret = plain(requireNonNullElse(typed, ""));
        if (!secret.matches(form)) {
            throw Problem.INVALID_REQUEST
                    .because("'" + field + "' must have " + rule + ".")
                    .field(field);
        }
        return secret;
    }

    /** The same on every keyboard: one types 4 where another types ４ or ٤. */
    String plain(String typed) {
        return DIGIT.matcher(Normalizer2.getNFKCInstance().normalize(typed))
                .replaceAll(
                        digit -> Integer.toString(Character.digit(digit.group().codePointAt(0), 10)));
    }
}
