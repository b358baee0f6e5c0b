/** Players: their names, their tokens, and who is calling. */
@NullMarked
package parlour.group;

import org.jspecify.annotations.NullMarked;
