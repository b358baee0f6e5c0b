package parlour.clients.terminal;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** One game at the prompt. The service draws the board and judges every guess. */
final class Match {

    private static final String GUESS = "/guess ";
    private static final String YES = "yes";
    private static final String NO = "no";
    private static final String REVIEW = "review this game";

    /** The letters of what people type for a command, and that command. Any of them could also be the secret. */
    private static final Map<String, String> LOOK_ALIKES = Map.of(
            "hint", "/hint",
            "hints", "/hint",
            "advice", "/advice",
            "giveup", "/give-up",
            "help", "/help",
            "quit", "/quit",
            "exit", "/quit",
            "stop", "/quit");

    private final Remote remote;
    private final Screen screen;
    private final Kind kind;
    private final String path;

    /** The retry key of each move since the last board, so that typing one again after a failure cannot count twice. */
    private final Map<String, String> unconfirmed = new HashMap<>();

    private JsonNode game = MissingNode.getInstance();

    Match(Remote remote, Screen screen, Kind kind, String path) {
        this.remote = remote;
        this.screen = screen;
        this.kind = kind;
        this.path = path;
    }

    /** False if the player leaves first. */
    boolean playToTheEnd() {
        show(remote.get(path));
        if (isInPlay()) {
            screen.say(help());
        }
        while (isInPlay()) {
            Optional<String> line = screen.ask("Guess");
            if (line.isEmpty()) {
                screen.say("The game is saved. To resume it: " + remote.commandToOpen(path));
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

    /** Asks what comes after the game, and shows its review on the way if that is wanted. */
    boolean wantsMore(String question) {
        List<String> choices = kind.coach() ? List.of(YES, NO, REVIEW) : List.of(YES, NO);
        while (true) {
            String choice = screen.choose(question, choices, YES).orElse(NO);
            if (!choice.equals(REVIEW)) {
                return choice.equals(YES);
            }
            try {
                screen.paragraph(remote.text(path + "/review"));
            } catch (Failure failure) {
                screen.say(failure.text());
            }
        }
    }

    private void obey(String line) {
        String command = line.toLowerCase(Locale.ROOT);
        // The service ignores the punctuation in a guess, so ":quit" would cost as much as "quit".
        String meant = LOOK_ALIKES.get(command.replaceAll("\\P{L}", ""));
        if (command.equals("/hint") && offersHints()) {
            hint();
        } else if (command.equals("/advice") && offersAdvice()) {
            screen.say(remote.post(path + "/advice").path("message").asString());
        } else if (command.equals("/give-up")) {
            move("/give-up", Map.of());
        } else if (command.startsWith(GUESS)) {
            move("/guesses", Map.of("guess", line.substring(GUESS.length())));
        } else if (line.isEmpty() || line.equals("?") || line.startsWith("/")) {
            screen.say(help());
        } else if (meant != null) {
            screen.say(
                    "That cost nothing. Type %s for the command, or %s%s to guess it.".formatted(meant, GUESS, line));
        } else {
            move("/guesses", Map.of("guess", line));
        }
    }

    private void hint() {
        boolean mayLose =
                !game.path("hints").isEmpty() && game.path("remaining").asInt() == 1;
        String warning = "This hint takes your last life: you lose unless it completes the answer. Take it?";
        if (!mayLose || screen.choose(warning, List.of(YES, NO), NO).orElse(NO).equals(YES)) {
            move("/hints", Map.of());
        }
    }

    private void move(String action, Map<String, String> body) {
        String key = unconfirmed.computeIfAbsent(
                action + body, move -> UUID.randomUUID().toString());
        show(remote.post(path + action, body, key));
    }

    private void show(JsonNode latest) {
        screen.paragraph(remote.text(path));
        game = latest;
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

    private boolean isInPlay() {
        return game.path("status").asString().equals("playing");
    }

    private boolean offersHints() {
        JsonNode most = game.path("maxHints");
        return kind.hints() && (!most.isNumber() || game.path("hints").size() < most.asInt());
    }

    private boolean offersAdvice() {
        return kind.coach() && !game.hasNonNull("challenge");
    }

    private String help() {
        return "Type a guess, or " + (offersHints() ? "/hint, " : "")
                + (offersAdvice() ? "/advice (unranks the game), " : "") + "/give-up or /quit.";
    }
}
