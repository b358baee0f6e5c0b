/** Rate limits. */
@NullMarked
package parlour.web.limits;

import org.jspecify.annotations.NullMarked;
