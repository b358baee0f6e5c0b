package parlour.contest.standings;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Map;

@Schema(description = "A player's games of one kind.")
public record GameRecord(
        int played,
        int won,
        int lost,

        @Schema(description = "Games in play, which the other counts leave out.")
        int unfinished,

        int currentStreak,
        int bestStreak,

        @Schema(description = "Daily puzzles won in a row, each while its date was current.")
        int dailyStreak,

        @Schema(description = "Wins by lives lost (Hangman) or by guesses (Mastermind).")
        Map<Integer, Integer> distribution,

        @Schema(description = "From ranked wins, over all time.")
        long points) {}
