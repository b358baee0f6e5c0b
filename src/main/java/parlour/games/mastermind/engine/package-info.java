/** The rules of Mastermind. Plain Java, immutable and pure. */
@NullMarked
package parlour.games.mastermind.engine;

import org.jspecify.annotations.NullMarked;
