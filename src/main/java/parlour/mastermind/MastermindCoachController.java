package parlour.mastermind;

import io.swagger.v3.oas.annotations.tags.Tag;
import parlour.coaching.CoachController;
import parlour.web.ApiController;

@ApiController("/mastermind")
@Tag(name = "Mastermind")
class MastermindCoachController extends CoachController {

    MastermindCoachController(MastermindCoachService coach) {
        super(coach);
    }
}
