package parlour.mastermind;

import org.springframework.stereotype.Service;
import parlour.challenge.ChallengeService;
import parlour.challenge.ChallengeStore;
import parlour.challenge.Reports;

@Service
public class MastermindChallengeService extends ChallengeService<MastermindOptions, MastermindPuzzle, MastermindView> {

    MastermindChallengeService(
            MastermindService games, MastermindCoachService coach, ChallengeStore store, Reports reports) {
        super(games, coach, store, reports);
    }
}
