/** Queues that bound costly work. */
@NullMarked
package parlour.work;

import org.jspecify.annotations.NullMarked;
