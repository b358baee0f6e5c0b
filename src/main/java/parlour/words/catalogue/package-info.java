/** The catalogues that Hangman picks its secrets from, one for each language. */
@NullMarked
package parlour.words.catalogue;

import org.jspecify.annotations.NullMarked;
