package parlour.mastermind;

import io.swagger.v3.oas.annotations.tags.Tag;
import parlour.challenge.ChallengeController;
import parlour.web.ApiController;

@ApiController("/mastermind")
@Tag(name = "Mastermind")
class MastermindChallengeController
        extends ChallengeController<MastermindChallengeOptions, MastermindOptions, MastermindView> {

    MastermindChallengeController(MastermindChallengeService challenges) {
        super(challenges);
    }
}
