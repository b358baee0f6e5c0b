package parlour.people.signin;

import static parlour.people.account.Play.json;
import static parlour.testing.Api.assertProblem;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.people.group.Club;
import parlour.testing.Api;
import parlour.testing.Parlour;
import parlour.testing.RunningParlour;

class ClosedSignUpApiTest {
    @Test
    void onlyTheOperatorMakesPlayersWithoutLimitWhileMembersStillJoin(@TempDir Path data) {
        try (Parlour parlour = Parlour.start(
                data,
                "--parlour.sign-up=operator",
                "--parlour.admin-token=" + RunningParlour.ADMIN_TOKEN,
                "--parlour.rate-limit.sign-ups-per-hour=1")) {
            var operator = new Api(parlour.url(), null, RunningParlour.ADMIN_TOKEN);
            operator.signUp();
            Api teacher = operator.signUp();

            assertProblem(Api.at(parlour).post("/players", Map.of("name", "ada")), 403, "forbidden");
            assertProblem(teacher.post("/players", Map.of("name", "ada")), 403, "forbidden");
            json(Club.hostedBy(teacher).join("Ada", "2718"), 201);
        }
    }
}
