package parlour.clients.terminal;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.platform.text.Bundles;
import parlour.platform.text.OneOf;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;

/** The {@code play} command. */
public final class Terminal {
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
        Options options = Options.parse(args);
        Phrasebook book = options.language(Locale.getDefault(), System.getenv());
        var screen = new Screen(in, out, book);
        if (!options.areWellFormed()
                || options.value(Options.LANGUAGE)
                        .filter(tag -> !names(book, tag))
                        .isPresent()) {
            screen.say(Sentence.of("terminal.usage").with("languages", new OneOf(Bundles.languages())));
            return options.has("--help") || options.has("-h") ? 0 : 2;
        }
        try {
            boolean local = options.has(Options.LOCAL);
            String place = options.places().stream().findAny().orElse(local ? "" : "localhost:8080");
            Link link = local ? startHere(localService, place, screen) : Link.parse(place);
            var api = new ApiClient(link.service(), local ? Options.LOCAL + " " : link.service(), token, book.locale());
            new Menu(api, screen, options).open(link.path());
            return 0;
        } catch (Failure failure) {
            screen.say(failure.why());
            return 1;
        }
    }

    private static boolean names(Phrasebook book, String tag) {
        return tag.toLowerCase(Locale.ROOT).startsWith(book.locale().getLanguage());
    }

    private static Link startHere(Supplier<String> localService, String path, Screen screen) {
        if (!path.isEmpty() && !path.startsWith("/")) {
            throw Failure.ofUsage(Sentence.of("terminal.local-takes-a-path"));
        }
        screen.say(Sentence.of("terminal.setting-up"));
        try {
            return Link.parse(localService.get() + "/#" + path);
        } catch (IllegalStateException e) {
            throw new Failure(
                    Failure.UNREACHABLE,
                    Sentence.of("terminal.local-failed").with("cause", String.valueOf(e.getMessage())));
        }
    }
}
