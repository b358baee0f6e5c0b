package parlour.clients.terminal;

import static parlour.clients.terminal.Choice.NO;
import static parlour.clients.terminal.Choice.YES;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import parlour.platform.text.OneOf;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** A game in which the player guesses. The service draws the board and judges every guess. */
final class GameSession implements Session {

    private static final String GUESS = "/guess ";
    private static final Choice REVIEW = new Choice("review", Sentence.of("terminal.review"));

    /** For each of these, an entry lists the words that people type in its place. Any of them could also be the secret. */
    private static final List<String> COMMANDS = List.of("hint", "advice", "give-up", "help", "quit");

    private static final String WORDS_LIKE = "terminal.words-like.";

    private final ApiClient api;
    private final Screen screen;
    private final OfferedGame kind;
    private final String path;

    /** The retry key of each move since the last board, so that typing one again after a failure cannot count twice. */
    private final Map<String, String> unconfirmed = new HashMap<>();

    private JsonNode game = MissingNode.getInstance();

    GameSession(ApiClient api, Screen screen, OfferedGame kind, String path) {
        this.api = api;
        this.screen = screen;
        this.kind = kind;
        this.path = path;
    }

    @Override
    public boolean playToTheEnd() {
        show(api.get(path));
        if (isInPlay()) {
            screen.say(help());
        }
        while (isInPlay()) {
            try {
                Optional<String> line = askForAGuess();
                if (line.isEmpty()) {
                    screen.say(Sentence.of("terminal.saved").with("arguments", api.argumentsToOpen(path)));
                    return false;
                }
                obey(line.get());
            } catch (Failure failure) {
                explain(failure);
            }
        }
        return true;
    }

    /** Shows the review on the way, if that is wanted. */
    @Override
    public boolean wantsMore(Sentence question) {
        List<Choice> choices = kind.coach() ? List.of(YES, NO, REVIEW) : List.of(YES, NO);
        while (true) {
            String choice = screen.choose(question, choices, YES.name()).orElse(NO.name());
            if (!choice.equals(REVIEW.name())) {
                return choice.equals(YES.name());
            }
            try {
                screen.paragraph(api.text(path + "/review"));
            } catch (Failure failure) {
                screen.say(failure.why());
            }
        }
    }

    private Optional<String> askForAGuess() {
        if (!game.hasNonNull("expiresAt")) {
            return screen.ask(Sentence.of("terminal.guess"));
        }
        Duration left = api.timeUntil(Instant.parse(game.path("expiresAt").asString()));
        long seconds = Math.max(0, left.toSeconds());
        return screen.ask(
                Sentence.of("terminal.guess-in-time")
                        .with("minutes", seconds / 60)
                        .with("seconds", seconds % 60),
                Duration.ofSeconds(seconds + 1));
    }

    private void obey(String line) {
        String command = line.toLowerCase(Locale.ROOT);
        Optional<String> meant = commandLike(line);
        if (command.equals("/hint") && offersHints()) {
            hint();
        } else if (command.equals("/advice") && offersAdvice()) {
            screen.say(Screen.verbatim(
                    api.post(path + "/advice", Map.of()).path("message").asString()));
        } else if (command.equals("/give-up")) {
            move("/give-up", Map.of());
        } else if (command.startsWith(GUESS)) {
            move("/guesses", Map.of("guess", line.substring(GUESS.length())));
        } else if (line.isEmpty() || line.equals("?") || line.startsWith("/")) {
            screen.say(help());
        } else if (meant.isPresent()) {
            screen.say(Sentence.of("terminal.like-a-command")
                    .with("command", meant.get())
                    .with("typed", line));
        } else {
            move("/guesses", Map.of("guess", line));
        }
    }

    /** The service ignores the punctuation in a guess, so ":quit" would cost as much as "quit". */
    private Optional<String> commandLike(String line) {
        String letters = Screen.plain(line).replaceAll("\\P{L}", "");
        return COMMANDS.stream()
                .filter(command -> Stream.of(screen.book(), Phrasebook.english())
                        .flatMap(book -> Stream.of(
                                book.say(Sentence.of(WORDS_LIKE + command)).split(" ")))
                        .anyMatch(letters::equals))
                .findFirst();
    }

    /** On a shared board another player may take the free hint first, so it names the cost that this one has seen. */
    private void hint() {
        int cost = game.path("hintCost").asInt(0);
        boolean agreed = cost < game.path("remaining").asInt()
                || screen.choose(Sentence.of("terminal.last-life"), List.of(YES, NO), NO.name())
                        .equals(Optional.of(YES.name()));
        if (agreed) {
            move("/hints", game.has("hintCost") ? Map.of("maxCost", cost) : Map.of());
        }
    }

    private void move(String action, Map<String, ?> body) {
        String key = unconfirmed.computeIfAbsent(
                action + body, _ -> UUID.randomUUID().toString());
        show(api.post(path + action, body, key));
    }

    private void show(JsonNode latest) {
        screen.paragraph(api.text(path));
        game = latest;
        unconfirmed.clear();
    }

    private void explain(Failure failure) {
        if (failure.is("game-over")) {
            screen.say(Sentence.of("terminal.ended-meanwhile"));
            show(api.get(path));
        } else if (failure.is(Failure.TIME_UP)) {
            show(api.get(path));
        } else if (failure.is("no-hints")) {
            show(api.get(path));
            screen.say(failure.why());
        } else if (failure.is(Failure.UNREACHABLE)) {
            screen.say(failure.why());
            screen.say(Sentence.of("terminal.retry"));
        } else {
            screen.say(failure.why());
        }
    }

    private boolean isInPlay() {
        return game.path("status").asString().equals("playing");
    }

    private boolean offersHints() {
        return kind.hints() && !game.path("hintCost").isNull();
    }

    private boolean offersAdvice() {
        return kind.coach() && !game.hasNonNull("challenge");
    }

    private Sentence help() {
        List<Object> commands = new ArrayList<>();
        if (offersHints()) {
            commands.add("/hint");
        }
        if (offersAdvice()) {
            commands.add(Sentence.of("terminal.advice-command"));
        }
        commands.addAll(List.of("/give-up", "/quit"));
        return Sentence.of("terminal.help").with("commands", new OneOf(commands));
    }
}
