package parlour.platform.storage.write;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.id;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.playerOf;
import static parlour.testing.RunningParlour.parlour;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.JdbcTemplate;
import parlour.people.account.PlayerLeaving;
import parlour.platform.storage.Pool;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class PurgeApiTest {
    private final Api player = Api.newPlayer();
    private final long playerId = playerOf(player, parlour()).id();

    @ParameterizedTest
    @CsvSource({"250, 250, 1", "251, 0, 0"})
    void aPlayersLastCommandIsLeftOneStepOfEachTableAtMost(int rounds, int gamesLeft, int entriesLeft) {
        String challenge = begun(Api.newPlayer().post("/mastermind/challenges", Map.of("rounds", rounds)));
        json(player.post("/mastermind/batch", Map.of("count", rounds, "challenge", id(challenge))), 201);

        parlour().context().publishEvent(new PlayerLeaving(List.of(playerId)));

        assertThat(rowsOfThePlayer()).containsExactly(gamesLeft, gamesLeft, entriesLeft);
        player.delete("/players/me").then().statusCode(204);
        assertThat(rowsOfThePlayer()).containsOnly(0);
    }

    private List<Integer> rowsOfThePlayer() {
        var jdbc = new JdbcTemplate(parlour().bean(Pool.class));
        return Stream.of("game", "challenge_attempt", "challenge_entry")
                .map(table -> jdbc.queryForObject(
                        "select count(*) from " + table + " where player_id = ?", Integer.class, playerId))
                .toList();
    }
}
