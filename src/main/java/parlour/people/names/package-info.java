/** Which names people may choose, and which of them look alike. */
@NullMarked
package parlour.people.names;

import org.jspecify.annotations.NullMarked;
