package parlour.terminal;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** One game at the prompt. The service draws the board and judges every guess. */
final class Match {

    private final Remote remote;
    private final Screen screen;
    private final String path;
    private final boolean hasHints;

    /** The retry key of each move since the last board, so that typing one again after a failure cannot count twice. */
    private final Map<String, String> unconfirmed = new HashMap<>();

    private boolean over;

    Match(Remote remote, Screen screen, String path) {
        this.remote = remote;
        this.screen = screen;
        this.path = path;
        this.hasHints = path.startsWith("/hangman/");
    }

    /** False if the player leaves first. */
    boolean playToTheEnd() {
        show(remote.get(path));
        if (!over) {
            screen.say(help());
        }
        while (!over) {
            Optional<String> line = screen.ask("Guess");
            if (line.isEmpty()) {
                screen.say("The game is saved. To resume it: java -jar parlour.jar play " + remote.url() + path);
                return false;
            }
            try {
                obey(line.get());
            } catch (Failure failure) {
                explain(failure);
            }
        }
        return true;
    }

    private void obey(String line) {
        String command = line.toLowerCase(Locale.ROOT);
        if (command.equals("/hint") && hasHints) {
            move("/hints", Map.of());
        } else if (command.equals("/give-up")) {
            move("/give-up", Map.of());
        } else if (command.equals("/advice")) {
            screen.say(remote.post(path + "/advice", Map.of()).path("message").asString());
        } else if (line.isEmpty() || line.equals("?") || line.startsWith("/")) {
            screen.say(help());
        } else {
            move("/guesses", Map.of("guess", line));
        }
    }

    private void move(String action, Map<String, String> body) {
        String key = unconfirmed.computeIfAbsent(
                action + body, move -> UUID.randomUUID().toString());
        show(remote.move(path + action, body, key));
    }

    private void show(JsonNode game) {
        screen.paragraph(remote.text(path));
        over = !game.path("status").asString().equals("playing");
        unconfirmed.clear();
    }

    private void explain(Failure failure) {
        if (failure.is("game-over")) {
            screen.say("This game has ended meanwhile.");
            show(remote.get(path));
        } else if (failure.is(Failure.UNREACHABLE)) {
            screen.say(failure.text() + "\nType the same again to retry: it will not count twice.");
        } else {
            screen.say(failure.text());
        }
    }

    private String help() {
        return "Type a guess, or " + (hasHints ? "/hint, " : "") + "/advice (unranks the game), /give-up or /quit.";
    }
}
