/** Players: their names, their tokens, and who is calling. */
@NullMarked
package parlour.player;

import org.jspecify.annotations.NullMarked;
