/** Sending a creation again without creating twice. */
@NullMarked
package parlour.retry;

import org.jspecify.annotations.NullMarked;
