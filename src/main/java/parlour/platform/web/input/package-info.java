/** Reads requests strictly: nothing is ignored, rounded or guessed. */
@NullMarked
package parlour.platform.web.input;

import org.jspecify.annotations.NullMarked;
