/** Queues that bound costly work. */
@NullMarked
package parlour.platform.work;

import org.jspecify.annotations.NullMarked;
