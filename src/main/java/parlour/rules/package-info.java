/** What the rules of any game are made of. Plain Java. */
@NullMarked
package parlour.rules;

import org.jspecify.annotations.NullMarked;
