package parlour.clients.terminal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** The welcome, and the choices that lead to each game. */
final class Lobby {

    private static final String DAILY = "daily";
    private static final String ANY = "any";
    private static final String EXIT = "exit";

    private final Remote remote;
    private final Screen screen;
    private final List<Kind> kinds;
    private final Set<Kind> explained = new HashSet<>();
    private Kind kind;
    private String difficulty = "medium";

    /** Asks the service before any question, so that nobody chooses a game only to hear that there is no service. */
    Lobby(Remote remote, Screen screen) {
        this.remote = remote;
        this.screen = screen;
        this.kinds = Kind.offeredBy(remote);
        this.kind = kinds.get(0);
    }

    /** @param path of a game, a daily puzzle or a challenge; any other leads to the menu */
    void open(String path) {
        screen.say("Welcome to Parlour! Enter takes the choice in brackets, and /quit leaves.");
        kind = kinds.stream()
                .filter(offered -> (path + "/").startsWith(offered.path() + "/"))
                .findFirst()
                .orElse(kind);
        if (path.startsWith(kind.path() + "/challenges/")) {
            new Challenge(remote, screen, kind, path).play();
        } else if (path.equals(kind.path() + "/" + DAILY)) {
            playFrom(Optional.of(daily()));
        } else {
            playFrom(path.startsWith(kind.path() + "/") ? Optional.of(new Match(remote, screen, kind, path)) : start());
        }
        screen.say("Goodbye!");
    }

    private void playFrom(Optional<Match> first) {
        Optional<Match> match = first;
        while (match.isPresent() && match.get().playToTheEnd() && match.get().wantsMore("Play again?")) {
            match = start();
        }
    }

    /** A new game, unless the player leaves. */
    private Optional<Match> start() {
        List<String> choices = new ArrayList<>(kinds.stream().map(Kind::name).toList());
        choices.add(EXIT);
        while (true) {
            try {
                return screen.choose("Which game?", choices, kind.name())
                        .filter(choice -> !choice.equals(EXIT))
                        .flatMap(choice -> setUp(kinds.get(choices.indexOf(choice))));
            } catch (Failure failure) {
                screen.say(failure.text());
            }
        }
    }

    private Optional<Match> setUp(Kind chosen) {
        kind = chosen;
        JsonNode rules = remote.get(kind.path() + "/rules");
        if (!explained.contains(kind)) {
            screen.prose(remote.text(kind.path() + "/rules"));
            explained.add(kind);
        }
        List<String> levels = new ArrayList<>(rules.path("difficulties").findValuesAsString("difficulty"));
        levels.add(DAILY);
        return screen.choose("How hard?", levels, levels.contains(difficulty) ? difficulty : levels.get(0))
                .flatMap(level -> level.equals(DAILY) ? Optional.of(daily()) : create(level, rules));
    }

    private Optional<Match> create(String level, JsonNode rules) {
        difficulty = level;
        return chooseCategory(rules)
                .map(chosen -> chosen.equals(ANY)
                        ? Map.of("difficulty", level)
                        : Map.of("difficulty", level, "category", chosen))
                .map(options -> deal(kind.path(), options));
    }

    private Optional<String> chooseCategory(JsonNode rules) {
        List<String> categories = new ArrayList<>(List.of(ANY));
        rules.at("/options/categories").forEach(name -> categories.add(name.asString()));
        return categories.size() == 1 ? Optional.of(ANY) : screen.choose("Which category?", categories, ANY);
    }

    private Match daily() {
        return deal(kind.path() + "/" + DAILY, Map.of());
    }

    private Match deal(String path, Map<String, String> options) {
        return new Match(remote, screen, kind, kind.pathOf(remote.create(path, options)));
    }
}
