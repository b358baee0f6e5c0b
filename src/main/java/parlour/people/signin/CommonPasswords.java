package parlour.people.signin;

import com.nulabinc.zxcvbn.StandardDictionaries;
import com.nulabinc.zxcvbn.StandardKeyboards;
import com.nulabinc.zxcvbn.Zxcvbn;
import com.nulabinc.zxcvbn.ZxcvbnBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import parlour.platform.problem.Problem;

/** Refuses the passwords that a guesser tries first, by zxcvbn's ranked list and its patterns such as 12345678. */
@Component
class CommonPasswords {
    /** About the length of that list. */
    private static final int MIN_GUESSES = 35_000;

    /** Nothing in the list is longer, and the patterns take long to find in a long text. */
    private static final int MAX_LENGTH = 20;

    /** The list is mostly English. */
    private static final List<String> ALSO_COMMON = List.of(
            "parlour",
            "hangman",
            "mastermind",
            "contraseña",
            "contrasena",
            "motdepasse",
            "passwort",
            "azertyuiop",
            "qwertzuiop");

    /** Loaded for the first password, so that it costs neither the start nor a sign-up without one. */
    private final Supplier<Zxcvbn> estimator = SingletonSupplier.of(CommonPasswords::load);

    void refuse(String password, String playersName) {
        List<String> obvious =
                Stream.concat(Stream.of(playersName), ALSO_COMMON.stream()).toList();
        if (password.length() <= MAX_LENGTH
                && estimator.get().measure(password, obvious).getGuesses() < MIN_GUESSES) {
            throw Problem.INVALID_REQUEST.because("password.common").field("password");
        }
    }

    private static Zxcvbn load() {
        try {
            return new ZxcvbnBuilder()
                    .dictionary(StandardDictionaries.PASSWORDS_LOADER.load())
                    .keyboards(StandardKeyboards.loadAllKeyboards())
                    .build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
