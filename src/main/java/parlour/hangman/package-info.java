/** Hangman over HTTP: options in, views out. */
@NullMarked
package parlour.hangman;

import org.jspecify.annotations.NullMarked;
