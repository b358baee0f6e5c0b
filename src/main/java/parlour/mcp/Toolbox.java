package parlour.mcp;

import static parlour.mcp.Effect.ADDS;
import static parlour.mcp.Effect.ADDS_ONCE;
import static parlour.mcp.Effect.FORFEITS;
import static parlour.mcp.Effect.READS;

import java.util.List;
import java.util.stream.Stream;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Component;
import parlour.challenge.ChallengeService;
import parlour.coaching.CoachService;
import parlour.game.GameService;
import parlour.game.MoveView;
import parlour.hangman.HangmanChallengeService;
import parlour.hangman.HangmanCoachService;
import parlour.hangman.HangmanOptions;
import parlour.hangman.HangmanService;
import parlour.mastermind.MastermindChallengeService;
import parlour.mastermind.MastermindCoachService;
import parlour.mastermind.MastermindOptions;
import parlour.mastermind.MastermindService;
import parlour.mcp.Arguments.Kind;
import parlour.player.Caller;

/** Every tool: its name, what an agent is told about it, and the service that it calls. */
@Lazy
@Component
record Toolbox(
        HangmanService hangman,
        HangmanCoachService hangmanCoach,
        HangmanChallengeService hangmanChallenges,
        MastermindService mastermind,
        MastermindCoachService mastermindCoach,
        MastermindChallengeService mastermindChallenges) {

    /** An agent pays for every row that it reads. Its own row comes besides. */
    private static final int STANDINGS_SHOWN = 20;

    List<Tool<?>> tools() {
        return Stream.of(starting(), playing(), coaching(), competing())
                .flatMap(List::stream)
                .toList();
    }

    private List<Tool<?>> starting() {
        return List.of(
                new Tool<>(
                        "get_rules",
                        READS,
                        "Read a game's rules, its difficulty presets and, for Hangman, the categories of words.",
                        Arguments.OfKind.class,
                        (a, caller) -> a.game() == Kind.HANGMAN ? hangman.rules() : mastermind.rules()),
                new Tool<>(
                        "start_hangman",
                        ADDS,
                        "Start a game of Hangman: find a hidden word before the lives run out. With no arguments the"
                                + " word is a medium one from the English catalogue, with 6 lives. Go on with guess.",
                        HangmanOptions.class,
                        hangman::create),
                new Tool<>(
                        "start_mastermind",
                        ADDS,
                        "Start a game of Mastermind: crack a hidden code from its clues. With no arguments the code"
                                + " has 4 digits from 1 to 6, which may repeat, and there are 12 guesses."
                                + " Go on with guess.",
                        MastermindOptions.class,
                        mastermind::create));
    }

    private List<Tool<?>> playing() {
        return List.of(
                new Tool<>(
                        "guess",
                        ADDS,
                        "Make a guess. In Hangman a right letter shows wherever it stands, a wrong guess costs a life"
                                + " and a repeat is free. In Mastermind each guess uses a try, and its clue has a +"
                                + " for each right digit in the right place, then a - for each right digit in a wrong"
                                + " place; it does not say which. An invalid guess costs nothing.",
                        Arguments.Guess.class,
                        (a, caller) -> games(a.game()).guess(a.id(), a.guess(), a.idempotencyKey(), caller)),
                new Tool<>(
                        "hint",
                        ADDS,
                        "Reveal a letter in a game of Hangman. The first hint is free; each later one costs a life.",
                        Arguments.Hint.class,
                        (a, caller) -> hangman.hint(a.id(), a.idempotencyKey(), caller)),
                new Tool<>(
                        "give_up",
                        FORFEITS,
                        "End a game as a loss, and see its secret.",
                        Arguments.GiveUp.class,
                        (a, caller) -> games(a.game()).giveUp(a.id(), a.idempotencyKey(), caller)),
                new Tool<>(
                        "get_game",
                        READS,
                        "See a game as it stands, with its guesses so far. Games are saved, so any can be resumed.",
                        Arguments.OfGame.class,
                        (a, caller) -> games(a.game()).find(a.id(), caller)));
    }

    private List<Tool<?>> coaching() {
        return List.of(
                new Tool<>(
                        "get_advice",
                        FORFEITS,
                        "Ask the coach for the best next guess, and how many secrets still fit. It makes no move, but"
                                + " the game stops counting for the leaderboards. Refused in a challenge.",
                        Arguments.OfGame.class,
                        (a, caller) -> coach(a.game()).advise(a.id(), caller)),
                new Tool<>(
                        "review_game",
                        READS,
                        "Have the coach review a finished game: for each guess, the secrets left before and after it,"
                                + " the best guess, and skill and luck from 0 to 100.",
                        Arguments.OfGame.class,
                        (a, caller) -> coach(a.game()).review(a.id(), caller)));
    }

    private List<Tool<?>> competing() {
        return List.of(
                new Tool<>(
                        "start_daily",
                        ADDS,
                        "Start the daily puzzle, which is the same for everyone. With a token you get one game of it,"
                                + " and a later call returns that game.",
                        Arguments.Daily.class,
                        (a, caller) ->
                                challenges(a.game()).daily(a.date(), caller).game()),
                new Tool<>(
                        "next_round",
                        ADDS_ONCE,
                        "Start your next round of a challenge, or return to your unfinished one. A round is a game:"
                                + " play it with guess, then call this again, until it says challenge-complete."
                                + " Needs a token.",
                        Arguments.OfChallenge.class,
                        (a, caller) -> challenges(a.game())
                                .nextRound(a.challenge(), Caller.required(caller))
                                .game()),
                new Tool<>(
                        "get_standings",
                        READS,
                        "See a challenge: its rounds, its first " + STANDINGS_SHOWN + " players and your own row. Once"
                                + " you have finished one whose secrets the service chose, the coach's score too.",
                        Arguments.OfChallenge.class,
                        (a, caller) -> challenges(a.game()).find(a.challenge(), STANDINGS_SHOWN, caller)));
    }

    private GameService<?, ?, ?, ? extends MoveView> games(Kind game) {
        return game == Kind.HANGMAN ? hangman : mastermind;
    }

    private CoachService<?> coach(Kind game) {
        return game == Kind.HANGMAN ? hangmanCoach : mastermindCoach;
    }

    private ChallengeService<?, ?, ?> challenges(Kind game) {
        return game == Kind.HANGMAN ? hangmanChallenges : mastermindChallenges;
    }
}
