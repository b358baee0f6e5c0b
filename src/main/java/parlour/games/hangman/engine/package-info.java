/** The rules of Hangman. Plain Java, immutable and pure. */
@NullMarked
package parlour.games.hangman.engine;

import org.jspecify.annotations.NullMarked;
