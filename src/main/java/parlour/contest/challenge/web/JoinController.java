package parlour.contest.challenge.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import parlour.contest.challenge.setting.JoinCodes;
import parlour.platform.problem.Problem;
import parlour.platform.web.ApiController;
import parlour.platform.web.docs.Fails;
import parlour.platform.web.limits.CountsAs;
import parlour.platform.web.limits.Quota;

@ApiController("/join")
@Tag(name = "Challenges")
class JoinController {
    private final JoinCodes codes;

    JoinController(JoinCodes codes) {
        this.codes = codes;
    }

    @GetMapping("/{code}")
    @CountsAs(Quota.WRONG_CODES)
    @Operation(
            summary = "Find a race by its join code",
            description = "A code works until a day after its race's last activity. Wrong codes are limited.")
    @Fails(Problem.NOT_FOUND)
    @SecurityRequirements
    JoinCodes.Race findRace(
            @Parameter(description = "In any case, with spaces anywhere.", example = "KPXWDT") @PathVariable
                    String code) {
        return codes.find(code);
    }
}
