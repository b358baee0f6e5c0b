/** Hangman over HTTP: options in, views out. */
@NullMarked
package parlour.games.hangman;

import org.jspecify.annotations.NullMarked;
