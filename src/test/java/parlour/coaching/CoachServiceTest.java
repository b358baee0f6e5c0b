package parlour.coaching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoMoreInteractions;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import parlour.game.GameFacts;
import parlour.game.GameOptions;
import parlour.game.GameService;
import parlour.game.GameView;
import parlour.game.Played;
import parlour.problem.Problem;
import parlour.problem.Refusal;
import parlour.rules.Advice;
import parlour.rules.Move;
import parlour.rules.MoveReview;
import parlour.rules.Puzzle;
import parlour.rules.Status;

/** The coach reaches the writer only through {@link GameService#unrank}. */
class CoachServiceTest {
    private static final String ID = "id";

    private final GameService<GameOptions, Puzzle, GameView, Object> games = mock();
    private final CoachQueue queue = new CoachQueue(1, 0);
    private final CoachService<Puzzle> coach = new CoachService<>(games, queue) {
        @Override
        protected Optional<Advice> adviseAfter(Puzzle puzzle, List<Move> moves) {
            return Optional.of(new Advice("e", 2, true));
        }

        @Override
        protected List<MoveReview> reviewMoves(Puzzle puzzle, List<Move> moves) {
            return List.of();
        }
    };

    @Test
    void adviceUnranksARankedGame() {
        given(Status.PLAYING, true);

        assertThat(coach.advise(ID, null).suggestion()).isEqualTo("e");

        verify(games).unrank(ID, null);
    }

    @Test
    void adviceOnAnUnrankedGameWritesNothing() {
        given(Status.PLAYING, false);

        coach.advise(ID, null);

        verifyOnlyRead();
    }

    @Test
    void aReviewWritesNothing() {
        given(Status.WON, true);

        coach.review(ID, null);

        verifyOnlyRead();
    }

    @Test
    void aFullQueueRefusesAdviceAndLeavesTheGameRanked() {
        given(Status.PLAYING, true);

        queue.ask(() -> assertBusy(() -> coach.advise(ID, null)));

        verifyOnlyRead();
    }

    @Test
    void aFullQueueRefusesAReview() {
        given(Status.LOST, true);

        queue.ask(() -> assertBusy(() -> coach.review(ID, null)));

        verifyOnlyRead();
    }

    @Test
    @Timeout(30)
    void oneWhoFindsRoomWaitsAndOneWhoFindsNoneIsRefusedBeforeThatWaitEnds() {
        var roomForOne = new CoachQueue(1, 1);
        var answer = new CompletableFuture<String>();
        var waiter = new Thread(() -> answer.complete(roomForOne.ask(() -> "answered")));

        roomForOne.ask(() -> {
            waiter.start();
            await().until(() -> waiter.getState() == Thread.State.TIMED_WAITING);
            assertBusy(() -> roomForOne.ask(() -> "too many"));
            return assertThat(waiter.getState()).isEqualTo(Thread.State.TIMED_WAITING);
        });

        assertThat(answer.join()).isEqualTo("answered");
    }

    @Test
    void aQuestionThatFailsGivesItsPlaceBack() {
        assertThatThrownBy(() -> queue.ask(() -> Optional.empty().orElseThrow()))
                .isNotInstanceOf(Refusal.class);

        assertThat(queue.<String>ask(() -> "answered")).isEqualTo("answered");
    }

    private void given(Status status, boolean ranked) {
        GameFacts facts = mock();
        when(facts.status()).thenReturn(status);
        when(facts.ranked()).thenReturn(ranked);
        when(games.load(ID, null)).thenReturn(new Played<>(facts, mock(Puzzle.class), List.of()));
    }

    private void verifyOnlyRead() {
        verify(games).load(ID, null);
        verifyNoMoreInteractions(games);
    }

    private static Object assertBusy(ThrowingCallable question) {
        return assertThatThrownBy(question)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.problem()).isEqualTo(Problem.UNAVAILABLE));
    }
}
