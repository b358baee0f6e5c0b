package parlour.hangman;

import org.springframework.stereotype.Service;
import parlour.challenge.ChallengeService;
import parlour.challenge.ChallengeStore;
import parlour.challenge.Reports;

@Service
public class HangmanChallengeService extends ChallengeService<HangmanOptions, HangmanPuzzle, HangmanView> {

    HangmanChallengeService(HangmanService games, HangmanCoachService coach, ChallengeStore store, Reports reports) {
        super(games, coach, store, reports);
    }
}
