/** The route of the daily puzzle. */
@NullMarked
package parlour.daily.web;

import org.jspecify.annotations.NullMarked;
