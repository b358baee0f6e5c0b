/** Mastermind over HTTP: options in, views out. */
@NullMarked
package parlour.games.mastermind;

import org.jspecify.annotations.NullMarked;
