package parlour.rules.kind;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.ShownName;
import parlour.rules.Status;
import tools.jackson.databind.annotation.JsonSerialize;

/** The fields that a game of any kind has. */
public record GameFacts(
        @Schema(description = "Whoever has the id of an anonymous or a shared game can play it.")
        UUID id,

        Status status,

        @Schema(description = "The moves so far. Of two states of one game, the one with more is the later.")
        int moveCount,

        @Schema(description = "`custom` when an option overrode the preset.")
        Level difficulty,

        @Schema(description = "The owner, or null for an anonymous game.")
        @JsonSerialize(using = ShownName.class)
        @Nullable String player,

        @Schema(description = "Whether the game counts for the leaderboards.")
        boolean ranked,

        @Schema(
                description =
                        "What a ranked win earned, or what a shared game's players divide on a group's board; otherwise 0.")
        int points,

        @Schema(description = "The seed that the game was created with. In a shared game, only its owner sees it.")
        @Nullable String seed,

        @Schema(description = "The label that the game was created with. In a shared game, only its owner sees it.")
        @Nullable String label,

        @Schema(description = "Whether others than its owner can move in it.")
        boolean shared,

        @Schema(description = "The group that it is shared with.") @Nullable UUID group,

        @Schema(description = "The date of a daily puzzle.") @Nullable LocalDate daily,

        @Schema(description = "The challenge that this game is a round of.") @Nullable UUID challenge,

        @Schema(description = "The round of that challenge, from 1.") @Nullable Integer round,

        @Nullable Practice practice,

        Instant createdAt,

        @Schema(description = "The seconds that the game allows, if it has a limit.") @Nullable Integer timeLimit,

        @Schema(description = "From this moment, a game that is still in play is lost.") @Nullable Instant expiresAt,

        @Nullable Instant finishedAt,
        @JsonIgnore boolean watched) {

    /** Without all that leads to the game, to its secret, or to another game with the same secret. */
    public GameFacts watchedAs(UUID watchId) {
        return new GameFacts(
                watchId,
                status,
                moveCount,
                difficulty,
                player,
                ranked,
                points,
                null,
                null,
                shared,
                null,
                null,
                null,
                null,
                null,
                createdAt,
                timeLimit,
                expiresAt,
                finishedAt,
                true);
    }

    /** A game as text: a heading with the path to play it at, its own board, and what there is to say. */
    public String board(Phrasebook book, String game, String board, Sentence message, @Nullable Sentence share) {
        return book.say(heading().with("title", Sentence.of("title." + game)).with("difficulty", difficulty.label()))
                + "  /" + (watched ? "watch" : game) + "/" + id + "\n\n" + board + "\n\n"
                + book.say(practice == null ? message : message.then(practice.sentence()))
                + (timeLimit == null || status.isOver()
                        ? ""
                        : "\n"
                                + book.say(Sentence.of("board.time-limit")
                                        .with("seconds", timeLimit)
                                        .with("end", String.valueOf(expiresAt))))
                + (share == null ? "" : "\n\n" + book.say(share));
    }

    /** The text to share a finished daily puzzle with. The grid must not give the secret away. */
    public @Nullable Sentence share(Sentence title, String result, String grid) {
        return daily == null || !status.isOver()
                ? null
                : Sentence.of("board.share")
                        .with("title", title)
                        .with("date", date(daily))
                        .with("result", (result + "\n" + grid).strip());
    }

    public boolean timedOut() {
        return expiresAt != null && expiresAt.equals(finishedAt);
    }

    /** The start of a lost game's last message. To the rules, a game whose time ran out was given up. */
    public Sentence loss(boolean givenUp) {
        return Sentence.of(timedOut() ? "ending.timed-out" : givenUp ? "ending.gave-up" : "ending.lost");
    }

    /** The end of every last message. */
    public Sentence invitation() {
        return points == 0
                ? Sentence.of("ending.again")
                : Sentence.of(shared ? "ending.shared-points" : "ending.you-earned")
                        .with("points", points);
    }

    private Sentence heading() {
        if (daily != null) {
            return Sentence.of("board.heading-daily").with("date", date(daily));
        }
        return round == null
                ? Sentence.of("board.heading")
                : Sentence.of("board.heading-round").with("round", round);
    }

    private static Sentence date(LocalDate day) {
        return Sentence.of("board.date")
                .with("year", day.getYear())
                .with("month", day.getMonthValue())
                .with("day", day.getDayOfMonth());
    }
}
