/** The daily puzzle. */
@NullMarked
package parlour.daily;

import org.jspecify.annotations.NullMarked;
