/** The routes of word lists. */
@NullMarked
package parlour.words.lists.web;

import org.jspecify.annotations.NullMarked;
