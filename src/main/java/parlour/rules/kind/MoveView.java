package parlour.rules.kind;

import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;

/** The answer to a move: the game's fields and the move's, side by side. */
public interface MoveView extends Printable {

    GameView game();

    @Override
    default String toText(Phrasebook book) {
        return game().toText(book);
    }
}
