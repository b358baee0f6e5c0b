/** Sending a creation again without creating twice. */
@NullMarked
package parlour.platform.retry;

import org.jspecify.annotations.NullMarked;
