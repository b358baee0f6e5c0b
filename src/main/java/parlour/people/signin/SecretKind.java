package parlour.people.signin;

import static java.util.Objects.requireNonNullElse;

import com.ibm.icu.text.Normalizer2;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;

/** What a player signs in with. */
public enum SecretKind {
    PASSWORD("password", "(?s).{8,200}"),
    PIN("pin", "[0-9]{4,8}");

    private static final Pattern DIGIT = Pattern.compile("\\p{Nd}");

    private final String field;
    private final String form;

    SecretKind(String field, String form) {
        this.field = field;
        this.form = form;
    }

    static SecretKind of(Player player) {
        return player.groupId() == null ? PASSWORD : PIN;
    }

    /** The same on every keyboard: one types 4 where another types ４ or ٤. */
    static String plain(String typed) {
        return DIGIT.matcher(Normalizer2.getNFKCInstance().normalize(typed))
                .replaceAll(
                        digit -> Integer.toString(Character.digit(digit.group().codePointAt(0), 10)));
    }

    String checked(@Nullable String typed) {
        String secret = plain(requireNonNullElse(typed, ""));
        if (!secret.matches(form)) {
            throw Problem.INVALID_REQUEST
                    .because(this == PIN ? "pin.malformed" : "password.malformed")
                    .field(field);
        }
        return secret;
    }

    /** A form sends a field that was left empty. */
    Optional<String> ifGiven(@Nullable String typed) {
        return Optional.ofNullable(typed).filter(text -> !text.isEmpty()).map(this::checked);
    }
}
