/** The ways a request can be refused, whichever interface it came through. */
@NullMarked
package parlour.platform.problem;

import org.jspecify.annotations.NullMarked;
