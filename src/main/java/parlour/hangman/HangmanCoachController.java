package parlour.hangman;

import io.swagger.v3.oas.annotations.tags.Tag;
import parlour.coaching.CoachController;
import parlour.web.ApiController;

@ApiController("/hangman")
@Tag(name = "Hangman")
class HangmanCoachController extends CoachController {

    HangmanCoachController(HangmanCoachService coach) {
        super(coach);
    }
}
