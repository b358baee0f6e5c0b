package parlour.clients.mcp;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Component;
import parlour.contest.challenge.ChallengeStandings;
import parlour.contest.challenge.ChallengeView;
import parlour.contest.challenge.Rounds;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.play.coaching.AdviceView;
import parlour.play.coaching.Coaching;
import parlour.play.coaching.Review;
import parlour.play.daily.Dailies;
import parlour.play.game.Moves;
import parlour.play.game.NewGames;
import parlour.play.game.SavedGames;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameKinds;
import parlour.rules.kind.GameOptions;
import parlour.rules.kind.MultilingualKind;
import parlour.rules.kind.Rules;

/** Every tool: its name, what an agent is told about it, and the service that it calls. */
@Lazy
@Component
record Toolbox(
        GameKinds kinds,
        NewGames newGames,
        Moves moves,
        SavedGames savedGames,
        Coaching coaching,
        Dailies dailies,
        Rounds rounds,
        ChallengeStandings standings) {

    /** An agent pays for every row that it reads. Its own row comes besides. */
    private static final int STANDINGS_SHOWN = 20;

    List<Tool<?>> tools() {
        return Stream.of(starting(), playing(), coached(), competing())
                .flatMap(List::stream)
                .toList();
    }

    private List<Tool<?>> starting() {
        List<Tool<?>> tools = new ArrayList<>();
        tools.add(new Tool<>(
                "get_rules",
                Effect.READS,
                "Read a game's rules, its difficulty presets and the values that its options allow.",
                Arguments.OfKind.class,
                kinds.all().stream()
                        .<Class<?>>map(kind -> kind.rules().getClass())
                        .toList(),
                (a, caller) -> rules(kind(a.game()), a.language())));
        kinds.all().forEach(kind -> tools.add(starting(kind)));
        return tools;
    }

    private <O extends GameOptions> Tool<O> starting(GameKind<O, ?, ?> kind) {
        return new Tool<>(
                "start_" + kind.name(),
                Effect.ADDS,
                "Start a game of " + kind.title() + ". " + kind.summary() + " Go on with guess.",
                kind.optionsType(),
                List.of(kind.viewType()),
                (options, caller) -> newGames.create(kind, options, null, caller));
    }

    private List<Tool<?>> playing() {
        return List.of(
                new Tool<>(
                        "guess",
                        Effect.ADDS,
                        "Make a guess. The tool that starts a game says what a guess is and what it costs. An invalid"
                                + " guess costs nothing.",
                        Arguments.Guess.class,
                        views(),
                        (a, caller) -> moves.guess(kind(a.game()), a.id(), a.guess(), a.idempotencyKey(), caller)),
                new Tool<>(
                        "hint",
                        Effect.ADDS,
                        "Reveal a part of the secret, in a game that has hints. Its rules say what one costs.",
                        Arguments.Hint.class,
                        views(),
                        (a, caller) -> moves.hint(hinted(a.game()), a.id(), a.idempotencyKey(), caller)),
                new Tool<>(
                        "give_up",
                        Effect.FORFEITS,
                        "End a game as a loss, and see its secret.",
                        Arguments.GiveUp.class,
                        views(),
                        (a, caller) -> moves.giveUp(kind(a.game()), a.id(), a.idempotencyKey(), caller)),
                new Tool<>(
                        "get_game",
                        Effect.READS,
                        "See a game as it stands, with its guesses so far. Games are saved, so any can be resumed.",
                        Arguments.OfGame.class,
                        views(),
                        (a, caller) -> savedGames.find(kind(a.game()), a.id(), caller.player())));
    }

    private List<Tool<?>> coached() {
        return List.of(
                new Tool<>(
                        "get_advice",
                        Effect.FORFEITS,
                        "Ask the coach for the best next guess, and how many secrets still fit. It makes no move, but"
                                + " the game stops counting for the leaderboards. Refused in a challenge.",
                        Arguments.OfGame.class,
                        List.of(AdviceView.class),
                        (a, caller) -> coaching.advise(kind(a.game()), a.id(), caller.player())),
                new Tool<>(
                        "review_game",
                        Effect.READS,
                        "Have the coach review a finished game: for each guess, the secrets left before and after it,"
                                + " the best guess, and skill and luck from 0 to 100.",
                        Arguments.OfGame.class,
                        List.of(Review.class),
                        (a, caller) -> coaching.review(kind(a.game()), a.id(), caller.player())));
    }

    private List<Tool<?>> competing() {
        return List.of(
                new Tool<>(
                        "start_daily",
                        Effect.ADDS,
                        "Start the daily puzzle, which is the same for everyone. With a token you get one game of it,"
                                + " and a later call returns that game.",
                        Arguments.Daily.class,
                        views(),
                        (a, caller) -> dailies.play(kind(a.game()), a.date(), a.language(), null, caller)
                                .first()),
                new Tool<>(
                        "next_round",
                        Effect.ADDS_ONCE,
                        "Start your next round of a challenge, or return to your unfinished one. A round is a game:"
                                + " play it with guess, then call this again, until it says challenge-complete."
                                + " Needs a token.",
                        Arguments.OfChallenge.class,
                        views(),
                        (a, caller) -> rounds.next(kind(a.game()), a.challenge(), 1, null, caller)
                                .first()),
                new Tool<>(
                        "get_standings",
                        Effect.READS,
                        "See a challenge: its rounds, its first " + STANDINGS_SHOWN + " players and your own row. Once"
                                + " you have finished one whose secrets the service chose, the coach's score too.",
                        Arguments.OfChallenge.class,
                        List.of(ChallengeView.class),
                        (a, caller) -> standings.of(kind(a.game()), a.challenge(), STANDINGS_SHOWN, caller.player())));
    }

    private List<Class<?>> views() {
        return kinds.all().stream().<Class<?>>map(GameKind::viewType).toList();
    }

    private GameKind<?, ?, ?> kind(String name) {
        return kinds.find(name).orElseThrow(this::noSuchGame);
    }

    /** The game need not be named while only one has hints. */
    private GameKind<?, ?, ?> hinted(@Nullable String name) {
        if (name != null) {
            return kind(name);
        }
        List<GameKind<?, ?, ?>> hinted =
                kinds.all().stream().filter(kind -> kind.hints().isPresent()).toList();
        if (hinted.size() != 1) {
            throw noSuchGame();
        }
        return hinted.get(0);
    }

    private Refusal noSuchGame() {
        return Problem.INVALID_REQUEST.because("'game' must be one of " + String.join(", ", kinds.names()) + ".");
    }

    private static Rules rules(GameKind<?, ?, ?> kind, @Nullable String language) {
        return language == null ? kind.rules() : MultilingualKind.require(kind).rules(language);
    }
}
