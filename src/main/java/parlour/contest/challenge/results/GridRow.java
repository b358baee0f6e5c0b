package parlour.contest.challenge.results;

import io.swagger.v3.oas.annotations.media.Schema;
import parlour.contest.challenge.playing.Entries;
import parlour.contest.challenge.playing.Handle;
import parlour.contest.challenge.playing.Mark;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;
import parlour.platform.view.ShownName;
import tools.jackson.databind.annotation.JsonSerialize;

@Schema(name = "ChallengeGridRow", description = "How one player fared in every round.")
public record GridRow(
        @JsonSerialize(using = ShownName.class) String name,

        @Schema(description = "Stands for the name when you remove the player, as members' names may repeat.")
        String handle,

        int won,

        @Schema(
                description = "A letter for each round begun: `w` won, `l` lost, `g` gave up, `p` playing.",
                example = "wwlgp")
        String marks)
        implements Printable {

    static GridRow of(Entries.Marked entry, String name) {
        long won =
                entry.marks().chars().filter(mark -> mark == Mark.WON.letter()).count();
        return new GridRow(name, Handle.of(entry.playerId()), (int) won, entry.marks());
    }

    @Override
    public String toText(Phrasebook book) {
        return ShownName.in(book, name) + ": " + marks;
    }
}
