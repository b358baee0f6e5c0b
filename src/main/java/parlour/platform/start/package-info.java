/** How the process starts and ends. */
@NullMarked
package parlour.platform.start;

import org.jspecify.annotations.NullMarked;
