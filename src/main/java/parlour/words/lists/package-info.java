/** Word lists that players save, to practise them or to set them as challenges. */
@NullMarked
package parlour.words.lists;

import org.jspecify.annotations.NullMarked;
