package parlour.rules.kind;

import io.swagger.v3.oas.annotations.media.Schema;
import parlour.platform.text.Sentence;

@Schema(description = "How far a player is with a saved list. Null for a game that is no practice.")
public record Practice(
        @Schema(description = "The words that they have won, with this game's once it is won.")
        int learnt,

        @Schema(description = "The list's different words. When all are learnt, the next game begins afresh.")
        int total) {

    Sentence sentence() {
        return Sentence.of("practice.progress").with("learnt", learnt).with("total", total);
    }
}
