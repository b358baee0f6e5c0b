/** The daily puzzle. */
@NullMarked
package parlour.play.daily;

import org.jspecify.annotations.NullMarked;
