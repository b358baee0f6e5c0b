package parlour.play.coaching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.play.game.Moves;
import parlour.play.game.SavedGames;
import parlour.rules.Advice;
import parlour.rules.Coach;
import parlour.rules.Puzzle;
import parlour.rules.Status;
import parlour.rules.kind.GameFacts;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameOptions;
import parlour.rules.kind.GameView;
import parlour.rules.kind.Snapshot;

/** The coach reaches the writer only through {@link Moves#unrank}. */
class CoachingTest {
    private static final String ID = "id";

    private final GameKind<GameOptions, Puzzle, GameView> kind = mock();
    private final SavedGames games = mock();
    private final Moves moves = mock();
    private final CoachQueue queue = new CoachQueue(1, 0);
    private final Coaching coach = new Coaching(games, moves, queue);

    @Test
    void adviceUnranksARankedGame() {
        given(Status.PLAYING, true);

        assertThat(coach.advise(kind, ID, null).suggestion()).isEqualTo("e");

        verify(moves).unrank(kind, ID, null);
    }

    @Test
    void adviceOnAnUnrankedGameWritesNothing() {
        given(Status.PLAYING, false);

        coach.advise(kind, ID, null);

        verifyOnlyRead();
    }

    @Test
    void aReviewWritesNothing() {
        given(Status.WON, true);

        coach.review(kind, ID, null);

        verifyOnlyRead();
    }

    @Test
    void aFullQueueRefusesAdviceAndLeavesTheGameRanked() {
        given(Status.PLAYING, true);

        queue.run(() -> assertBusy(() -> coach.advise(kind, ID, null)));

        verifyOnlyRead();
    }

    @Test
    void aFullQueueRefusesAReview() {
        given(Status.LOST, true);

        queue.run(() -> assertBusy(() -> coach.review(kind, ID, null)));

        verifyOnlyRead();
    }

    @Test
    @Timeout(30)
    void oneWhoFindsRoomWaitsAndOneWhoFindsNoneIsRefusedBeforeThatWaitEnds() {
        var roomForOne = new CoachQueue(1, 1);
        var answer = new CompletableFuture<String>();
        var waiter = new Thread(() -> answer.complete(roomForOne.run(() -> "answered")));

        roomForOne.run(() -> {
            waiter.start();
            await().until(() -> waiter.getState() == Thread.State.TIMED_WAITING);
            assertBusy(() -> roomForOne.run(() -> "too many"));
            return assertThat(waiter.getState()).isEqualTo(Thread.State.TIMED_WAITING);
        });

        assertThat(answer.join()).isEqualTo("answered");
    }

    @Test
    void aQuestionThatFailsGivesItsPlaceBack() {
        assertThatThrownBy(() -> queue.run(() -> Optional.empty().orElseThrow()))
                .isNotInstanceOf(Refusal.class);

        assertThat(queue.<String>run(() -> "answered")).isEqualTo("answered");
    }

    private void given(Status status, boolean ranked) {
        GameFacts facts = mock();
        when(facts.status()).thenReturn(status);
        when(facts.ranked()).thenReturn(ranked);
        Coach<Puzzle> adviser = mock();
        when(adviser.advise(any(), any())).thenReturn(Optional.of(new Advice("e", 2, true)));
        when(kind.coach()).thenReturn(Optional.of(() -> adviser));
        when(games.snapshot(kind, ID, null)).thenReturn(new Snapshot<>(facts, mock(Puzzle.class), List.of()));
    }

    private void verifyOnlyRead() {
        verifyNoInteractions(moves);
    }

    private static Object assertBusy(ThrowingCallable question) {
        return assertThatThrownBy(question)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.problem()).isEqualTo(Problem.UNAVAILABLE));
    }
}
