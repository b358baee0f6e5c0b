package parlour.contest.challenge.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import parlour.contest.challenge.Challenge;
import parlour.contest.challenge.ChallengeStore;
import parlour.contest.challenge.playing.Totals;
import parlour.platform.problem.Problem;
import parlour.play.coaching.Coaching;
import parlour.rules.GameState;
import parlour.rules.Puzzle;
import parlour.rules.Score;
import parlour.rules.Status;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameOptions;
import parlour.rules.kind.GameView;

class CoachScoresTest {

    @Test
    void aBusyCoachGivesItsScoreSoFarAndLaterPlaysOnFromThere() {
        List<Puzzle> rounds = List.of(mock(Puzzle.class), mock(Puzzle.class));
        Challenge challenge = mock();
        when(challenge.id()).thenReturn(UUID.randomUUID());
        when(challenge.rounds()).thenReturn(2);
        GameKind<GameOptions, Puzzle, GameView> kind = mock();
        ChallengeStore store = mock();
        when(store.puzzle(kind, challenge, 1)).thenReturn(rounds.get(0));
        when(store.puzzle(kind, challenge, 2)).thenReturn(rounds.get(1));
        GameState won = end(Status.WON, new Score(7, 2, 0, 2));
        GameState lost = end(Status.LOST, new Score(9, 6, 0, 6));
        Coaching coach = mock();
        when(coach.takes(kind, rounds.get(0))).thenReturn(true);
        when(coach.playAlone(kind, rounds.get(0))).thenReturn(won);
        when(coach.playAlone(kind, rounds.get(1)))
                .thenThrow(Problem.UNAVAILABLE.because("Busy."))
                .thenReturn(lost);
        var scores = new CoachScores(coach, store);

        assertThat(scores.of(kind, challenge)).isEqualTo(new Totals(1, 1, 7, 2, 0, 2));
        assertThat(scores.of(kind, challenge)).isEqualTo(new Totals(2, 1, 16, 8, 0, 2));
        assertThat(scores.of(kind, challenge)).isEqualTo(new Totals(2, 1, 16, 8, 0, 2));

        verify(coach).playAlone(kind, rounds.get(0));
        verify(coach, times(2)).playAlone(kind, rounds.get(1));
    }

    private static GameState end(Status status, Score score) {
        GameState state = mock();
        when(state.status()).thenReturn(status);
        when(state.score()).thenReturn(score);
        return state;
    }
}
