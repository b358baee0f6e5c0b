/** The migrations that SQL cannot express. Like the others, they never change once released. */
@NullMarked
package parlour.migration;

import org.jspecify.annotations.NullMarked;
