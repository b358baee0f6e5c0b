package parlour.rules.kind;

import parlour.platform.view.Printable;

/** A game as its player may see it. */
public interface GameView extends Printable {

    String MESSAGE = "What to tell the player now.";
    String SHARE = "For a finished daily puzzle: a result to share, with no spoilers.";

    GameFacts facts();
}
