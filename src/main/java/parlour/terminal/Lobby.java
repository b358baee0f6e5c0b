package parlour.terminal;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The welcome, and the choices before and after each game. */
final class Lobby {

    private static final String DAILY = "daily";
    private static final String AGAIN = "yes";
    private static final String REVIEW = "review this game";
    private static final String EXIT = "exit";

    private final Remote remote;
    private final Screen screen;
    private final Set<String> explained = new HashSet<>();
    private String game = "hangman";
    private String difficulty = "medium";

    Lobby(Remote remote, Screen screen) {
        this.remote = remote;
        this.screen = screen;
    }

    void open(@Nullable String resumed) {
        // Before any question, so that nobody chooses a game only to hear that there is no service.
        if (!remote.get("/hangman/rules").has("welcome")) {
            throw remote.stranger();
        }
        screen.say("Welcome to Parlour! Enter takes the choice in brackets, and /quit leaves at any time.");
        Optional<String> path = resumed == null ? start() : Optional.of(resumed);
        while (path.isPresent() && new Match(remote, screen, path.get()).playToTheEnd() && wantsAnother(path.get())) {
            path = start();
        }
        screen.say("Goodbye!");
    }

    /** The path of a new game, unless the player leaves. */
    private Optional<String> start() {
        while (true) {
            try {
                return screen.choose("Which game?", List.of("hangman", "mastermind", EXIT), game)
                        .filter(choice -> !choice.equals(EXIT))
                        .flatMap(this::chooseDifficulty)
                        .map(this::create);
            } catch (Failure failure) {
                screen.say(failure.text());
            }
        }
    }

    private Optional<String> chooseDifficulty(String chosenGame) {
        game = chosenGame;
        if (!explained.contains(game)) {
            screen.paragraph(remote.text("/" + game + "/rules"));
            explained.add(game);
        }
        return screen.choose("How hard?", List.of("easy", "medium", "hard", DAILY), difficulty);
    }

    private String create(String choice) {
        String path = "/" + game;
        if (choice.equals(DAILY)) {
            return path + "/"
                    + remote.post(path + "/daily", Map.of()).path("id").asString();
        }
        difficulty = choice;
        return path + "/"
                + remote.post(path, Map.of("difficulty", choice)).path("id").asString();
    }

    private boolean wantsAnother(String finished) {
        while (true) {
            String choice = screen.choose("Play again?", List.of(AGAIN, "no", REVIEW), AGAIN)
                    .orElse("no");
            if (!choice.equals(REVIEW)) {
                return choice.equals(AGAIN);
            }
            try {
                screen.paragraph(remote.text(finished + "/review"));
            } catch (Failure failure) {
                screen.say(failure.text());
            }
        }
    }
}
