/** The route of the daily puzzle. */
@NullMarked
package parlour.play.daily.web;

import org.jspecify.annotations.NullMarked;
