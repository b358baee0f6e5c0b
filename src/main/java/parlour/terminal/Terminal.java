package parlour.terminal;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code play} command. */
public final class Terminal {

    private static final String USAGE = """
            Usage: java -jar parlour.jar play [URL]

            URL is that of a running service (http://localhost:8080 unless given), or a link
            to a game or a challenge.
            Set PARLOUR_TOKEN to play as the player who has that token.""";

    private Terminal() {}

    /** Plays until the player leaves or the input ends, and returns the exit status. */
    public static int play(List<String> args, @Nullable String token, InputStream in, OutputStream out) {
        var screen = new Screen(in, out);
        if (args.equals(List.of("--help")) || args.equals(List.of("-h"))) {
            screen.say(USAGE);
            return 0;
        }
        if (args.size() > 1) {
            screen.say(USAGE);
            return 2;
        }
        try {
            Address address = Address.parse(args.isEmpty() ? "localhost:8080" : args.get(0));
            new Lobby(new Remote(address.service(), token), screen).open(address.path());
            return 0;
        } catch (Failure failure) {
            screen.say(failure.text());
            return 1;
        }
    }
}
