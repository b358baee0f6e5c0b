/** How the process starts and ends. */
@NullMarked
package parlour.start;

import org.jspecify.annotations.NullMarked;
