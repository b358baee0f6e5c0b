package parlour.hangman;

import io.swagger.v3.oas.annotations.tags.Tag;
import parlour.challenge.ChallengeController;
import parlour.web.ApiController;

@ApiController("/hangman")
@Tag(name = "Hangman")
class HangmanChallengeController extends ChallengeController<HangmanChallengeOptions, HangmanOptions, HangmanView> {

    HangmanChallengeController(HangmanChallengeService challenges) {
        super(challenges);
    }
}
