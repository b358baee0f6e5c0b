/** The routes of word lists. */
@NullMarked
package parlour.hangman.lists.web;

import org.jspecify.annotations.NullMarked;
