package parlour.play.game;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;
import parlour.rules.kind.GameView;

/** A game as a watcher sees it. */
public record WatchedGame(String kind, @JsonUnwrapped GameView game) implements Printable {

    @Override
    public String toText(Phrasebook book) {
        return game.toText(book);
    }
}
