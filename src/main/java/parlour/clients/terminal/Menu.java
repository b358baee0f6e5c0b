package parlour.clients.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toCollection;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import parlour.platform.text.Sentence;
import tools.jackson.databind.JsonNode;

/** The welcome, and the choices that lead to each game. */
final class Menu {

    private static final Choice DAILY = new Choice("daily", Sentence.of("terminal.daily"));
    private static final Choice HARD_MODE = new Choice("hard-mode", Sentence.of("terminal.hard-mode"));
    private static final Choice REVERSE = new Choice("reverse", Sentence.of("terminal.reverse"));
    private static final Choice ANY = new Choice("any", Sentence.of("terminal.any-category"));
    private static final Choice EXIT = new Choice("exit", Sentence.of("terminal.exit"));

    private final ApiClient api;
    private final Screen screen;
    private final Options options;
    private final List<OfferedGame> games;
    private final Set<OfferedGame> explained = new HashSet<>();
    private OfferedGame game;
    private String difficulty = "medium";

    /** Asks the service before any question, so that nobody chooses a game only to hear that there is no service. */
    Menu(ApiClient api, Screen screen, Options options) {
        this.api = api;
        this.screen = screen;
        this.options = options;
        games = OfferedGame.allOf(api);
        game = games.getFirst();
    }

    /** @param path of a game, a daily puzzle or a challenge; any other leads to the menu */
    void open(String path) {
        screen.say(Sentence.of("terminal.welcome"));
        game = games.stream()
                .filter(offered -> (path + "/").startsWith(offered.path() + "/"))
                .findFirst()
                .orElse(game);
        if (path.startsWith(game.path() + "/challenges/")) {
            new ChallengeSession(api, screen, game, path).play();
        } else if (path.equals(game.path() + "/daily")) {
            playFrom(Optional.of(daily(wordsLanguage())));
        } else {
            playFrom(
                    path.startsWith(game.path() + "/")
                            ? Optional.of(new GameSession(api, screen, game, path))
                            : start());
        }
        screen.say(Sentence.of("terminal.goodbye"));
    }

    private void playFrom(Optional<Session> first) {
        Optional<Session> session = first;
        while (session.isPresent()
                && session.get().playToTheEnd()
                && session.get().wantsMore(Sentence.of("ending.again"))) {
            session = start();
        }
    }

    /** A new game, unless the player leaves. */
    private Optional<Session> start() {
        List<Choice> choices =
                new ArrayList<>(games.stream().map(OfferedGame::asChoice).toList());
        choices.add(EXIT);
        while (true) {
            try {
                return screen.choose(Sentence.of("terminal.which-game"), choices, game.name())
                        .flatMap(name -> games.stream()
                                .filter(offered -> offered.name().equals(name))
                                .findAny())
                        .flatMap(this::setUp);
            } catch (Failure failure) {
                screen.say(failure.why());
            }
        }
    }

    private Optional<Session> setUp(OfferedGame chosen) {
        game = chosen;
        Optional<String> language = wordsLanguage();
        String rulesPath = game.path() + "/rules"
                + language.map(tag -> "?language=" + URLEncoder.encode(tag, UTF_8))
                        .orElse("");
        JsonNode rules = api.get(rulesPath);
        if (!explained.contains(game)) {
            screen.prose(api.text(rulesPath));
            explained.add(game);
        }
        List<Choice> choices = levels(rules);
        choices.add(DAILY);
        choices.addAll(
                switch (game.name()) {
                    case "hangman" -> List.of(REVERSE);
                    case "mastermind" -> List.of(REVERSE, HARD_MODE);
                    default -> List.of();
                });
        Map<String, Object> body = new HashMap<>();
        language.ifPresent(tag -> body.put("language", tag));
        return screen.choose(Sentence.of("terminal.how-hard"), choices, difficulty)
                .flatMap(choice -> {
                    if (choice.equals(DAILY.name())) {
                        return Optional.of(daily(language));
                    }
                    if (choice.equals(REVERSE.name())) {
                        return playersSecret(rules).map(secret -> new ReverseSession(api, screen, game, secret));
                    }
                    if (choice.equals(HARD_MODE.name())) {
                        body.put("hardMode", true);
                        return chooseLevel(rules).flatMap(level -> create(level, rules, body));
                    }
                    return create(choice, rules, body);
                });
    }

    private Optional<PlayersSecret> playersSecret(JsonNode rules) {
        return chooseLevel(rules)
                .flatMap(level -> rules.path("difficulties")
                        .valueStream()
                        .filter(preset -> preset.path("difficulty").asString().equals(level))
                        .findAny())
                .flatMap(preset -> game.name().equals("mastermind")
                        ? Optional.of(new PlayersCode(
                                preset.path("length").asInt(),
                                preset.path("colors").asInt()))
                        : PlayersWord.askForLength(screen)
                                .map(length -> new PlayersWord(
                                        length,
                                        rules.path("language").asString(),
                                        preset.path("lives").asInt(),
                                        screen.book())));
    }

    private Optional<String> chooseLevel(JsonNode rules) {
        return screen.choose(Sentence.of("terminal.how-hard"), levels(rules), difficulty);
    }

    private List<Choice> levels(JsonNode rules) {
        return rules.path("difficulties").findValuesAsString("difficulty").stream()
                .map(this::level)
                .collect(toCollection(ArrayList::new));
    }

    private Choice level(String name) {
        String key = "difficulty." + name;
        return new Choice(name, screen.book().has(key) ? Sentence.of(key) : Screen.verbatim(name));
    }

    /** For a game of words: the one that was asked for, or else the reader's if the service has words in it. */
    private Optional<String> wordsLanguage() {
        List<String> offered = api.get(game.path() + "/rules")
                .path("languages")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
        return options.value(Options.WORDS)
                .filter(_ -> !offered.isEmpty())
                .or(() -> Optional.of(screen.book().locale().getLanguage()).filter(offered::contains));
    }

    private Optional<Session> create(String level, JsonNode rules, Map<String, Object> body) {
        difficulty = level;
        return chooseCategory(rules).map(category -> {
            body.put("difficulty", level);
            options.value(Options.TIME_LIMIT).ifPresent(seconds -> body.put("timeLimit", Integer.valueOf(seconds)));
            if (!category.equals(ANY.name())) {
                body.put("category", category);
            }
            return deal(game.path(), body);
        });
    }

    private Optional<String> chooseCategory(JsonNode rules) {
        List<Choice> categories = new ArrayList<>(List.of(ANY));
        rules.path("categoryNames")
                .forEachEntry((name, label) -> categories.add(new Choice(name, Screen.verbatim(label.asString()))));
        return categories.size() == 1
                ? Optional.of(ANY.name())
                : screen.choose(Sentence.of("terminal.which-category"), categories, ANY.name());
    }

    private Session daily(Optional<String> language) {
        return deal(
                game.path() + "/daily",
                language.map(tag -> Map.of("language", tag)).orElse(Map.of()));
    }

    private Session deal(String path, Map<String, ?> body) {
        return new GameSession(api, screen, game, game.pathOf(api.create(path, body)));
    }
}
