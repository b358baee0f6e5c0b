package parlour.games.hangman;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.contest.challenge.setting.ChallengeOptions;
import parlour.contest.challenge.setting.ChallengeTerms;
import parlour.platform.web.docs.Examples;
import parlour.rules.SecretEntry;
import parlour.rules.kind.CommonOptions;
import parlour.rules.kind.GameKind;
import parlour.words.lists.ListEntry;

@Examples({
    @ExampleObject(
            name = "A spelling list",
            value = "{\"title\": \"Week 3\", \"words\": [\"because\", \"friend\"], \"figure\": \"snowman\"}"),
    @ExampleObject(name = "A benchmark for bots", value = "{\"rounds\": 1000, \"difficulty\": \"hard\"}")
})
public record HangmanChallengeOptions(
        @JsonUnwrapped ChallengeTerms terms,

        @Schema(description = "The secrets, in order.") @Nullable List<String> words,

        @Schema(description = "The secrets with their clues, in order.") @Nullable List<ListEntry> entries,

        @Schema(description = "The id of a saved list, whose entries are copied in order.") @Nullable String listId,

        @JsonUnwrapped HangmanSettings settings)
        implements ChallengeOptions<HangmanOptions> {

    @Override
    public List<Source> sources(GameKind<HangmanOptions, ?, ?> kind) {
        return List.of(
                Source.of("words", words, SecretEntry::new),
                Source.of("entries", entries, ListEntry::toSecret),
                new Source(
                        "listId",
                        listId == null ? null : kind.dealer(gameOptions(null)).ownEntries()));
    }

    @Override
    public HangmanOptions gameOptions(@Nullable String word) {
        return new HangmanOptions(
                settings.inChallenge(), listId == null ? word : null, null, null, listId, CommonOptions.NONE);
    }

    /** Keeps the secrets out of debug logs. */
    @Override
    public String toString() {
        return "HangmanChallengeOptions";
    }
}
