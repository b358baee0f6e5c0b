package parlour.clients.mcp;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Component;
import parlour.contest.challenge.playing.Rounds;
import parlour.contest.challenge.results.ChallengeStandings;
import parlour.contest.challenge.results.ChallengeView;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.text.Sentence;
import parlour.platform.view.CommaList;
import parlour.play.coaching.AdviceView;
import parlour.play.coaching.Coaching;
import parlour.play.coaching.Review;
import parlour.play.coaching.SolutionView;
import parlour.play.daily.Dailies;
import parlour.play.game.Moves;
import parlour.play.game.NewGames;
import parlour.play.game.SavedGames;
import parlour.rules.Solver;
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

    /** A guest plays one challenge, and can get no help on the side. */
    static final Set<String> FOR_GUESTS =
            Set.of("guess", "hint", "give_up", "get_game", "review_game", "next_round", "get_standings");

    List<Tool<?>> tools() {
        List<Tool<?>> tools = new ArrayList<>(List.of(readingRules()));
        kinds.all().forEach(kind -> tools.add(starting(kind)));
        tools.addAll(playing());
        for (GameKind<?, ?, ?> kind : kinds.all()) {
            if (kind instanceof Solver<?> solver) {
                tools.add(solving(kind, solver));
            }
        }
        tools.addAll(competing());
        return tools;
    }

    private Tool<?> readingRules() {
        return new Tool<>(
                "get_rules",
                Effect.READS,
                Sentence.of("tool.get-rules"),
                Arguments.OfKind.class,
                kinds.all().stream()
                        .<Class<?>>map(kind -> kind.rules().getClass())
                        .toList(),
                (a, _) -> rules(kind(a.game()), a.language()));
    }

    private <O extends GameOptions> Tool<O> starting(GameKind<O, ?, ?> kind) {
        return new Tool<>(
                "start_" + kind.name(),
                Effect.ADDS,
                Sentence.of("tool.start").with("game", kind.displayName()).with("summary", kind.description()),
                kind.optionsType(),
                List.of(kind.viewType()),
                (options, caller) -> newGames.create(kind, options, null, caller));
    }

    private List<Tool<?>> playing() {
        return List.of(
                new Tool<>(
                        "guess",
                        Effect.ADDS,
                        Sentence.of("tool.guess"),
                        Arguments.Guess.class,
                        views(),
                        (a, caller) -> moves.guess(kind(a.game()), a.id(), a.guess(), a.idempotencyKey(), caller)),
                new Tool<>(
                        "hint",
                        Effect.ADDS,
                        Sentence.of("tool.hint"),
                        Arguments.Hint.class,
                        views(),
                        (a, caller) -> moves.hint(hinted(a.game()), a.id(), a.maxCost(), a.idempotencyKey(), caller)),
                new Tool<>(
                        "give_up",
                        Effect.FORFEITS,
                        Sentence.of("tool.give-up"),
                        Arguments.GiveUp.class,
                        views(),
                        (a, caller) -> moves.giveUp(kind(a.game()), a.id(), a.idempotencyKey(), caller)),
                new Tool<>(
                        "get_game",
                        Effect.READS,
                        Sentence.of("tool.get-game"),
                        Arguments.OfGame.class,
                        views(),
                        (a, caller) -> savedGames.find(kind(a.game()), a.id(), caller.player())),
                new Tool<>(
                        "get_advice",
                        Effect.FORFEITS,
                        Sentence.of("tool.get-advice"),
                        Arguments.OfGame.class,
                        List.of(AdviceView.class),
                        (a, caller) -> coaching.advise(kind(a.game()), a.id(), caller.player())),
                new Tool<>(
                        "review_game",
                        Effect.READS,
                        Sentence.of("tool.review-game"),
                        Arguments.OfGame.class,
                        List.of(Review.class),
                        (a, caller) -> coaching.review(kind(a.game()), a.id(), caller.player())));
    }

    private <B> Tool<B> solving(GameKind<?, ?, ?> kind, Solver<B> solver) {
        return new Tool<>(
                "solve_" + kind.name(),
                Effect.READS,
                Sentence.of("tool.solve").with("game", kind.displayName()),
                solver.boardType(),
                List.of(SolutionView.class),
                (board, _) -> coaching.solve(solver, board));
    }

    private List<Tool<?>> competing() {
        return List.of(
                new Tool<>(
                        "start_daily",
                        Effect.ADDS,
                        Sentence.of("tool.start-daily"),
                        Arguments.Daily.class,
                        views(),
                        (a, caller) -> dailies.play(kind(a.game()), a.date(), a.language(), null, caller)
                                .first()),
                new Tool<>(
                        "next_round",
                        Effect.ADDS_ONCE,
                        Sentence.of("tool.next-round"),
                        Arguments.OfChallenge.class,
                        views(),
                        (a, caller) -> rounds.next(kind(a.game()), a.challenge(), 1, null, caller)
                                .first()),
                new Tool<>(
                        "get_standings",
                        Effect.READS,
                        Sentence.of("tool.get-standings").with("rows", STANDINGS_SHOWN),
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
                kinds.all().stream().filter(GameKind::hasHints).toList();
        if (hinted.size() != 1) {
            throw noSuchGame();
        }
        return hinted.getFirst();
    }

    private Refusal noSuchGame() {
        return Problem.INVALID_REQUEST
                .because("tool.unknown-game")
                .field("game")
                .with("games", new CommaList(kinds.names()));
    }

    private static Rules rules(GameKind<?, ?, ?> kind, @Nullable String language) {
        return language == null ? kind.rules() : MultilingualKind.require(kind).rules(language);
    }
}
