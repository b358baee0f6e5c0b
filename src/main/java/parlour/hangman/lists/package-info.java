/** Word lists that players save, to practise them or to set them as challenges. */
@NullMarked
package parlour.hangman.lists;

import org.jspecify.annotations.NullMarked;
