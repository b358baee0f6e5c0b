package parlour.contest.standings.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import parlour.contest.standings.Leaderboard;
import parlour.contest.standings.Leaderboards;
import parlour.contest.standings.Period;
import parlour.contest.standings.PlayerRecords;
import parlour.contest.standings.Records;
import parlour.people.account.Caller;
import parlour.people.account.Player;
import parlour.people.account.Players;
import parlour.platform.problem.Problem;
import parlour.platform.web.ApiController;
import parlour.platform.web.docs.Fails;

@ApiController("")
@Tag(name = "Standings", description = "Win-loss records and leaderboards")
record StandingsController(Players players, Records records, Leaderboards leaderboards) {

    private static final String TODAY = "Your own date. With it, `dailyStreak` ends as soon as you have missed a day.";

    @GetMapping("/players/me")
    @Operation(summary = "See your record")
    PlayerRecords ownRecords(
            Player player, @Parameter(description = TODAY) @RequestParam(required = false) @Nullable LocalDate today) {
        return records.of(player, today);
    }

    @GetMapping("/players/{name}")
    @Operation(summary = "See a player's record")
    @Fails(Problem.NOT_FOUND)
    PlayerRecords records(
            @Parameter(example = "player-one") @PathVariable String name,
            @Parameter(description = TODAY) @RequestParam(required = false) @Nullable LocalDate today) {
        return records.of(players.named(name), today);
    }

    @GetMapping("/leaderboards/{game}")
    @Operation(summary = "See a leaderboard", description = "It counts ranked games only.")
    @Fails(Problem.NOT_FOUND)
    Leaderboard leaderboard(
            @Parameter(description = "The game's name, as in its paths.", example = "hangman") @PathVariable
                    String game,
            @Parameter(description = "Weeks begin on Monday. Days follow a group's time zone, and otherwise UTC.")
                    @RequestParam(defaultValue = "all")
                    Period period,
            @Parameter(description = "1 to 100.") @RequestParam(defaultValue = "10") int limit,
            @Parameter(description = "A player to centre the rows on, or with a token `me`.")
                    @RequestParam(required = false)
                    @Nullable String around,
            @Parameter(description = "A group's id, for its own board. It is for its host and members.")
                    @RequestParam(required = false)
                    @Nullable String group,
            Caller caller) {
        return leaderboards.of(game, group, period, limit, around, caller);
    }
}
