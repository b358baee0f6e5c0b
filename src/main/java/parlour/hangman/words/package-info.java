/** The catalogue of English words that Hangman picks its secrets from. */
@NullMarked
package parlour.hangman.words;

import org.jspecify.annotations.NullMarked;
