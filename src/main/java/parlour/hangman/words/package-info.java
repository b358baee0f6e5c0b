/** The catalogues that Hangman picks its secrets from, one for each language. */
@NullMarked
package parlour.hangman.words;

import org.jspecify.annotations.NullMarked;
