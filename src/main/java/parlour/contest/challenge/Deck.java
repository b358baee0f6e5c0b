package parlour.contest.challenge;

import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.rules.Puzzle;
import parlour.words.paste.PastedList;

/**
 * A challenge's puzzles in order, packed as they are stored, so that the writer has only to insert them.
 *
 * @param parts see {@link DeckPart}
 * @param skipped null unless the secrets were pasted
 */
public record Deck(
        List<byte[]> parts,
        int rounds,
        boolean chosenByService,
        @Nullable List<PastedList.Skipped> skipped) {
    public static Deck of(
            Stream<? extends Puzzle> puzzles,
            int rounds,
            boolean chosenByService,
            @Nullable List<PastedList.Skipped> skipped) {
        return new Deck(
                puzzles.gather(Gatherers.windowFixed(DeckPart.ROUNDS))
                        .map(DeckPart::pack)
                        .toList(),
                rounds,
                chosenByService,
                skipped);
    }
}
