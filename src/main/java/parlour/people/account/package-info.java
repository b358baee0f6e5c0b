/** Players: their names, their tokens, and who is calling. */
@NullMarked
package parlour.people.account;

import org.jspecify.annotations.NullMarked;
