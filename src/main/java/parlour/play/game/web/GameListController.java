package parlour.play.game.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.Items;
import parlour.platform.view.Printable;
import parlour.platform.web.ApiController;
import parlour.rules.kind.GameKinds;

@ApiController("/games")
@Tag(name = "Service", description = "What this service offers")
class GameListController {
    @Schema(name = "GameKind")
    record Listed(
            @Schema(description = "As in its paths.") String name,
            Sentence title,
            @Schema(description = "Whether it has hints.") boolean hints,

            @Schema(description = "Whether it has advice and reviews.")
            boolean coach)
            implements Printable {
        @Override
        public String toText(Phrasebook book) {
            return book.say(Sentence.of("kind.listed").with("title", title).with("game", name));
        }
    }

    private final GameKinds kinds;

    GameListController(GameKinds kinds) {
        this.kinds = kinds;
    }

    @GetMapping
    @Operation(summary = "List the games that can be played")
    Items<Listed> games() {
        return new Items<>(kinds.all().stream()
                .map(kind -> new Listed(
                        kind.name(),
                        kind.displayName(),
                        kind.hasHints(),
                        kind.coach().isPresent()))
                .toList());
    }
}
