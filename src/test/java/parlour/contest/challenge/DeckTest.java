package parlour.contest.challenge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;
import parlour.platform.storage.Pool;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class DeckTest {

    @ParameterizedTest
    @ValueSource(strings = {"hangman", "mastermind"})
    void tenThousandRoundsStoreUnder500Kilobytes(String kind) {
        String id = Api.newPlayer()
                .post("/" + kind + "/challenges", Map.of("rounds", 10_000))
                .path("id");

        Long bytes = new JdbcTemplate(RunningParlour.parlour().bean(Pool.class))
                .queryForObject(
                        "select sum(octet_length(puzzles)) from deck_part where challenge_id = ?",
                        Long.class,
                        UUID.fromString(id));

        assertThat(bytes).isBetween(10_000L, 400_000L);
    }
}
