package parlour.terminal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The welcome, and the choices before and after each game. */
final class Lobby {

    private static final String DAILY = "daily";
    private static final String ANY = "any";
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
        screen.say("Welcome to Parlour! Enter takes the choice in brackets, and /quit leaves.");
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
                        .flatMap(this::create);
            } catch (Failure failure) {
                screen.say(failure.text());
            }
        }
    }

    private Optional<String> chooseDifficulty(String chosenGame) {
        game = chosenGame;
        if (!explained.contains(game)) {
            screen.prose(remote.text("/" + game + "/rules"));
            explained.add(game);
        }
        return screen.choose("How hard?", List.of("easy", "medium", "hard", DAILY), difficulty);
    }

    private Optional<String> create(String choice) {
        if (choice.equals(DAILY)) {
            return Optional.of(deal("/daily", Map.of()));
        }
        difficulty = choice;
        return chooseCategory()
                .map(chosen -> chosen.equals(ANY)
                        ? Map.of("difficulty", choice)
                        : Map.of("difficulty", choice, "category", chosen))
                .map(options -> deal("", options));
    }

    private Optional<String> chooseCategory() {
        List<String> categories = new ArrayList<>(List.of(ANY));
        remote.get("/" + game + "/rules").at("/options/categories").forEach(name -> categories.add(name.asString()));
        return categories.size() == 1 ? Optional.of(ANY) : screen.choose("Which words?", categories, ANY);
    }

    private String deal(String action, Map<String, String> options) {
        return "/" + game + "/"
                + remote.post("/" + game + action, options).path("id").asString();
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
