/** Mastermind over HTTP: options in, views out. */
@NullMarked
package parlour.mastermind;

import org.jspecify.annotations.NullMarked;
