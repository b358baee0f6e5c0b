/** What every engine and coach shares. Plain Java. */
@NullMarked
package parlour.game.engine;

import org.jspecify.annotations.NullMarked;
