package parlour.challenge;

import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.game.GameOptions;
import parlour.web.input.Lines;

/** The body of a request for a new challenge: a game's options, and one of three ways to give the secrets. */
public interface ChallengeOptions<O extends GameOptions> {

    String TITLE = "Up to 100 characters.";
    String LIST = "The secrets as pasted text, one on each line. Blank lines are skipped.";
    String ROUNDS = "1 to 10,000 secrets for the service to choose.";

    /** The caller's own secrets, and the name that this game's field for them has. */
    record Secrets(String field, @Nullable List<String> entries) {}

    @Nullable String title();

    Secrets secrets();

    @Nullable Lines list();

    @Nullable Integer rounds();

    /** The options of one round, with the caller's secret or with none. */
    O gameOptions(@Nullable String secret);
}
