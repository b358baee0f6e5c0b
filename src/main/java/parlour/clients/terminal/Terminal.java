package parlour.clients.terminal;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@code play} command. */
public final class Terminal {
    private static final String LOCAL = "--local";
    private static final String USAGE = """
            Usage: java -jar parlour.jar play [URL]
                   java -jar parlour.jar play --local [PATH]
            URL is that of a running service (http://localhost:8080 unless given), or a link to a game or a challenge.
            --local needs no service, and keeps its games in ./data. PATH is that of one of them, as its board shows it.
            Set PARLOUR_TOKEN to play as the player who has that token.""";

    private Terminal() {}

    /**
     * Plays until the player leaves or the input ends, and returns the exit status.
     *
     * @param localService starts a service in this process and gives its address, or says in an {@link IllegalStateException} why not
     */
    public static int play(
            List<String> args,
            @Nullable String token,
            Supplier<String> localService,
            InputStream in,
            OutputStream out) {
        var screen = new Screen(in, out);
        if (args.equals(List.of("--help")) || args.equals(List.of("-h"))) {
            screen.say(USAGE);
            return 0;
        }
        List<String> places = args.stream().filter(arg -> !arg.equals(LOCAL)).toList();
        if (places.size() > 1) {
            screen.say(USAGE);
            return 2;
        }
        try {
            boolean local = args.contains(LOCAL);
            String typed = places.isEmpty() ? "" : places.get(0).strip();
            Address address = local
                    ? startHere(localService, typed, screen)
                    : Address.parse(places.isEmpty() ? "localhost:8080" : typed);
            new Lobby(new Remote(address.service(), local ? LOCAL + " " : address.service(), token), screen)
                    .open(address.path());
            return 0;
        } catch (Failure failure) {
            screen.say(failure.text());
            return 1;
        }
    }

    private static Address startHere(Supplier<String> localService, String path, Screen screen) {
        if (!path.isEmpty() && !path.startsWith("/")) {
            throw new Failure("usage", "After " + LOCAL + ", give nothing, or a game's path such as /hangman/<id>.");
        }
        screen.say("Setting up the games...");
        try {
            return Address.parse(localService.get() + "/#" + path);
        } catch (IllegalStateException e) {
            throw new Failure(
                    Failure.UNREACHABLE, e.getMessage() + "\nIf the service is running, leave out " + LOCAL + ".");
        }
    }
}
