/** A game in play: starting it, who may move, its log, and the events that follow. */
@NullMarked
package parlour.play.game;

import org.jspecify.annotations.NullMarked;
