/** Rate limits. */
@NullMarked
package parlour.platform.web.limits;

import org.jspecify.annotations.NullMarked;
