package parlour.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import parlour.challenge.ChallengeView.CoachScore;
import parlour.coaching.CoachService;
import parlour.problem.Problem;
import parlour.rules.GameState;
import parlour.rules.Puzzle;
import parlour.rules.Score;
import parlour.rules.Status;

class CoachScoresTest {

    @Test
    void aBusyCoachGivesItsScoreSoFarAndLaterPlaysOnFromThere() {
        List<Puzzle> rounds = List.of(mock(Puzzle.class), mock(Puzzle.class));
        var challenge =
                new Challenge(UUID.randomUUID(), "hangman", "Two rounds", 1L, new Deck(List.of("{}", "{}"), true));
        GameState won = end(Status.WON, new Score(7, 2, 2));
        GameState lost = end(Status.LOST, new Score(9, 6, 6));
        CoachService<Puzzle> coach = mock();
        when(coach.playAlone(rounds.get(0))).thenReturn(won);
        when(coach.playAlone(rounds.get(1)))
                .thenThrow(Problem.UNAVAILABLE.because("Busy."))
                .thenReturn(lost);
        var scores = new CoachScores<>(coach, (any, round) -> rounds.get(round - 1));

        assertThat(scores.of(challenge)).isEqualTo(new CoachScore(1, 1, 7, 2));
        assertThat(scores.of(challenge)).isEqualTo(new CoachScore(2, 1, 16, 8));
        assertThat(scores.of(challenge)).isEqualTo(new CoachScore(2, 1, 16, 8));

        verify(coach).playAlone(rounds.get(0));
        verify(coach, times(2)).playAlone(rounds.get(1));
    }

    private static GameState end(Status status, Score score) {
        GameState state = mock();
        when(state.status()).thenReturn(status);
        when(state.score()).thenReturn(score);
        return state;
    }
}
