package parlour.play.game;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.UUID;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;
import parlour.rules.kind.GameView;

/** A game as a watcher sees it. */
public record WatchedGame(String kind, @JsonUnwrapped GameView game) implements Printable {

    @Override
    public String toText(Phrasebook book) {
        UUID id = game.facts().id();
        return game.toText(book).replace("/" + kind + "/" + id, "/watch/" + id);
    }
}
